import type { Floorplan } from "../geometry/floorplan";
import { grow, type Rect } from "../geometry/shapes";

/** How far the country round a board reaches before it has faded into the night. */
export const OUTSKIRTS = 380;

export interface Setting {
  theme: "village" | "city";
  night: boolean;
}

export interface Commission extends Setting {
  subject: "town" | "outskirts";
  plan: Floorplan;
  seed: string;
  /** About how many the picture may have. */
  pixels: number;
}

/** What the picture covers. */
export const extentOf = ({ subject, plan }: Commission): Rect =>
  subject === "town" ? plan.bounds : grow(plan.bounds, OUTSKIRTS);
