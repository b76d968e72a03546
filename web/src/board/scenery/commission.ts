import type { Floorplan } from "../geometry/floorplan";
import { CELL, grow, type Rect, type Size } from "../geometry/shapes";

/** How far the country round a board reaches before it has faded into the night. */
export const OUTSKIRTS = 380;

/** About how far past its own cells a Zone's lamps and shadows show. */
export const SPILL = CELL;

export interface Setting {
  theme: "village" | "city";
  night: boolean;
}

export interface Commission extends Setting {
  subject: "town" | "outskirts";
  plan: Floorplan;
  /** About how many a picture of the whole may have. */
  pixels: number;
  /** The only part of the town to paint. It comes out as it would in the whole. */
  detail?: Rect;
}

/** What the screen can show at this zoom, in steps of two: a small change needs no new painting. */
export function pixelsFor({ width, height }: Size, zoom: number, most: number): number {
  const onScreen = width * height * (zoom * devicePixelRatio) ** 2;
  return Math.min(most, 2 ** Math.ceil(Math.log2(onScreen)));
}

/** What the picture covers. */
export const extentOf = ({ subject, plan, detail }: Commission): Rect =>
  subject === "town" ? (detail ?? plan.bounds) : grow(plan.bounds, OUTSKIRTS);
