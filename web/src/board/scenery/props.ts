import { around, grow, middle, type Point, type Rect } from "../geometry/shapes";
import type { Brush } from "./brush";
import type { Chance } from "./chance";

/** A rounded box, seen from above. */
export interface Part extends Rect {
  color: string;
  round: number;
  tilt: number;
}

export interface Light extends Point {
  /** As `#rrggbb`. */
  color: string;
  reach: number;
  /** The radius of its visible flame, if it has one. */
  flame: number;
}

/** A piece of furniture with its back to the wall, which is at y = 0. */
export interface Prop {
  width: number;
  depth: number;
  /** How crooked it stands. */
  tilt: number;
  parts: Part[];
  lights: Light[];
}

export type PropMaker = (chance: Chance) => Prop;

type Item = Part | Light | Item[];

export function prop(width: number, depth: number, ...items: Item[]): Prop {
  const flatten = (item: Item): (Part | Light)[] =>
    Array.isArray(item) ? item.flatMap(flatten) : [item];
  const all = flatten(items);
  return {
    width,
    depth,
    tilt: 0,
    parts: all.filter((item) => "tilt" in item),
    lights: all.filter((item) => "reach" in item),
  };
}

export function slab(
  x: number,
  y: number,
  width: number,
  height: number,
  color: string,
  round = 0.8,
  tilt = 0,
): Part {
  return { x, y, width, height, color, round, tilt };
}

export function knob(x: number, y: number, radius: number, color: string): Part {
  return { ...around({ x, y }, 2 * radius), color, round: radius, tilt: 0 };
}

/** A thin slab, given by its middle. */
export function rod(
  x: number,
  y: number,
  length: number,
  color: string,
  tilt = 0,
  width = 1.3,
): Part {
  return { ...around({ x, y }, length, width), color, round: width / 2, tilt };
}

export function flame(x: number, y: number, reach: number, size = 1.2, color = "#ffb45e"): Light {
  return { x, y, color, reach, flame: size };
}

/** Parts thinner than this get no soft shadow: it would not show, and blurring is slow. */
const BULKY = 6;

/** A shadow, an inked edge and a sheen make a flat box look like a thing. */
export function paintParts(brush: Brush, parts: readonly Part[]): void {
  for (const part of parts) {
    const { width, height, color, round, tilt } = part;
    const body = around({ x: 0, y: 0 }, width, height);
    const thickness = Math.min(width, height);
    const edge = thickness < BULKY ? 0.35 : 0.6;
    brush.at(middle(part), tilt, () => {
      const ink = () => brush.fill(grow(body, edge), "#0c0704b8", round + edge);
      if (thickness < BULKY) ink();
      else brush.casting(Math.min(thickness, 14) * 0.42, "#000", ink);
      brush.fill(body, color, round);
      if (!brush.fine) return;
      brush.fill(body, brush.ramp(body.y, -body.y, ["#ffffff26", "#80808000", "#00000030"]), round);
    });
  }
}
