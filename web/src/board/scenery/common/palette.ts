import type { Chance } from "../chance";

export const OAK = "#a06a38";
export const PINE = "#c4955a";
export const WALNUT = "#55331c";
export const IRON = "#3c3f48";
export const STEEL = "#b4bec8";
export const STONE = "#8d8880";
export const MARBLE = "#c5bfb2";
export const LINEN = "#ece4d0";
export const STRAW = "#dcb857";
export const GOLD = "#f3c545";
export const SOOT = "#1a110d";
export const EMBER = "#f0701e";

export const dye = (chance: Chance): string =>
  chance.pick(["#9c2f36", "#2e6386", "#587a30", "#7a3672", "#2b7565", "#a8641f"]);
