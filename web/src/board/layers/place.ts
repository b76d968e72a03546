import type { CSSProperties } from "react";
import type { Point, Rect } from "../geometry/shapes";

const ORIGIN: Point = { x: 0, y: 0 };

/** The style that puts an absolutely positioned element on `rect`, within a parent at `origin`. */
export function at({ x, y, width, height }: Rect, origin = ORIGIN): CSSProperties {
  return { left: x - origin.x, top: y - origin.y, width, height };
}
