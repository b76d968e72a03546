import { DOOR_WIDTH, onSide, type Place, type Side, WALL } from "../geometry/floorplan";
import { CELL, coordinates, type Point } from "../geometry/shapes";
import type { Brush } from "./brush";
import type { Luck } from "./chance";
import { lay } from "./masonry";
import { paintParts, slab } from "./props";
import type { Theme } from "./theme";

const JAMB = (CELL - DOOR_WIDTH) / 2;
const PIER = 17;

type Span = readonly [from: number, to: number];

/** The stretches of a side that are stone. */
function spansOf({ border }: Side): Span[] {
  if (border === "wall") return [[0, CELL]];
  if (border !== "door" && border !== "arch") return [];
  const end = border === "door" ? JAMB : PIER;
  return [
    [0, end],
    [CELL - end, CELL],
  ];
}

const stretchOf = (side: Side, [from, to]: Span) =>
  `M${coordinates(onSide(side, from))}L${coordinates(onSide(side, to))}`;

/** Each edge of the board once, though two cells share it. */
export function edgesOf(places: readonly Place[]): Side[] {
  const sides = places.flatMap((place) => place.sides);
  return [...new Map(sides.map((side) => [coordinates(onSide(side, CELL / 2)), side])).values()];
}

/** The gloom at the foot of a wall. It goes under the props, so that they stand out against it. */
export function paintFootings(brush: Brush, { sides, kind }: Place): void {
  const depth = kind === "street" ? 24 : 32;
  for (const side of sides.filter(({ border }) => ["wall", "door", "rim"].includes(border))) {
    brush.along(side, () =>
      brush.box(0, 0, CELL, depth, brush.ramp(0, depth, ["#000000a8", "#00000030", "#0000"])),
    );
  }
}

/** Painted after the light, so that a border is as plain in the dark as under a lamp. */
export function paintBorders(brush: Brush, edges: readonly Side[]): void {
  const crossings = edges.filter(({ border }) => border === "open" || border === "arch");
  const path = crossings.map((side) => stretchOf(side, [0, CELL])).join("");
  brush.line(path, "#05060cb0", 5);
  brush.line(path, "#e4eaffc8", 1.7, [0, 2.5, 7.5, 2.5]);
  for (const side of edges) {
    if (side.border === "door") {
      brush.along(side, () => brush.box(JAMB, -WALL / 2, DOOR_WIDTH, WALL, "#4a4038"));
    } else if (side.border === "rim") {
      brush.line(stretchOf(side, [-1, CELL + 1]), "#2c2b33", 2.4);
    }
  }
}

export function paintWalls(brush: Brush, edges: readonly Side[], theme: Theme, luck: Luck) {
  const { wall, trim = wall.tone } = theme;
  const stretches = edges.flatMap((side) => spansOf(side).map((span) => ({ side, span })));
  const path = stretches.map(({ side, span }) => stretchOf(side, span)).join("");
  brush.casting(7, "#000", () => brush.line(path, "#0b0909", WALL + 1.8));
  for (const { side, span } of stretches) {
    const [from, to] = span;
    const chance = luck(onSide(side, (from + to) / 2));
    const run = { x: from, y: -WALL / 2, width: to - from, height: WALL };
    brush.along(side, () => {
      lay(brush, run, wall, chance);
      const cap = chance.shade(trim, 2);
      const ends = [from > 0 ? from : [], to < CELL ? to - 4.5 : []].flat();
      paintParts(
        brush,
        ends.map((x) => slab(x, -7.2, 4.5, 14.4, cap, 1)),
      );
    });
  }
  for (const { x, y } of postsOf(edges)) {
    const color = luck({ x, y }).shade(trim, 2);
    paintParts(brush, [slab(x - 8, y - 8, 16, 16, color, 1.6), slab(x - 5, y - 5, 10, 10, color)]);
  }
}

/** A post stands wherever walls end, turn or meet. */
function postsOf(edges: readonly Side[]): Point[] {
  const joints = new Map<string, { point: Point; upright: boolean[] }>();
  for (const side of edges.filter((each) => spansOf(each).length > 0)) {
    for (const point of [side.from, side.to]) {
      const joint = joints.get(coordinates(point)) ?? { point, upright: [] };
      joint.upright.push(side.from.x === side.to.x);
      joints.set(coordinates(point), joint);
    }
  }
  return [...joints.values()]
    .filter(({ upright }) => upright.length !== 2 || upright[0] !== upright[1])
    .map(({ point }) => point);
}
