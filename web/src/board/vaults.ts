import Moon from "~icons/game-icons/moon";
import Sun from "~icons/game-icons/sun";

/** A vault and its doors share a colour and, for those who cannot tell colours apart, a sign. */
export const VAULTS = {
  violet: { tint: "#c79bff", Sign: Moon },
  yellow: { tint: "#ffdb4d", Sign: Sun },
};
