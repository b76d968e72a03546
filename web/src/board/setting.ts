import type { View } from "../protocol/types";
import type { Setting } from "./scenery/commission";

/** The sun never rises on the village. In the city it shines unless a clock says otherwise. */
export const settingOf = ({ rules, clock }: Pick<View, "rules" | "clock">): Setting =>
  rules === "second-edition"
    ? { theme: "city", night: clock?.night ?? false }
    : { theme: "village", night: true };
