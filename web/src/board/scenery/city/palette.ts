import type { Chance } from "../chance";

export const ENAMEL = "#e9ecea";
export const PLASTIC = "#23262e";
export const RUBBER = "#17181c";
export const GLASS = "#1b3142";
export const SCREEN = "#9fe2ff";
export const VINYL = "#cf3138";
export const BEECH = "#cdb184";
export const CARDBOARD = "#b98d55";
export const HAZARD = "#f2c230";
export const ROAD_PAINT = "#f1eee2";

export const packaging = (chance: Chance): string =>
  chance.pick(["#e0524a", "#f4f0e4", "#48a0dc", "#f2bc38", "#52bd84", "#ee8a34"]);

export const lacquer = (chance: Chance): string =>
  chance.pick(["#c23a30", "#3a78bc", "#e2b02a", "#a4abb4", "#35907a", "#dcdcd4", "#7a4aa0"]);
