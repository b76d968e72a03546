import { onSide, type Place, type Side } from "./floorplan";
import { CELL, coordinates, distance, type Point, toward } from "./shapes";

export interface Corner {
  at: Point;
  before: Point;
  after: Point;
  convex: boolean;
}

/** A Zone's corners, drawn in by `inset`: one clockwise loop, and one more round each hole. */
export function cornersOf({ sides }: Pick<Place, "sides">, inset: number): Corner[][] {
  const course = (from: Point, to: Point) => `${coordinates(from)} ${coordinates(to)}`;
  const courses = new Set(sides.map(({ from, to }) => course(from, to)));
  const isShared = ({ from, to }: Side) => courses.has(course(to, from));
  const left = new Set(sides.filter((side) => !isShared(side)));
  const loops: Corner[][] = [];
  for (const first of left) {
    const turns: Pick<Corner, "at" | "convex">[] = [];
    for (let side = first; left.delete(side); ) {
      const { to } = side;
      const next = [...left].find((other) => meet(to, other.from)) ?? first;
      if (next.facing !== side.facing) {
        const convex = meet(onSide(side, CELL, CELL), next.to);
        turns.push({ at: onSide(side, CELL + (convex ? -inset : inset), inset), convex });
      }
      side = next;
    }
    loops.push(
      turns.map((turn, index) => ({
        ...turn,
        before: (turns.at(index - 1) ?? turn).at,
        after: (turns[(index + 1) % turns.length] ?? turn).at,
      })),
    );
  }
  return loops;
}

const meet = (a: Point, b: Point) => distance(a, b) === 0;

/** An SVG path round a Zone. */
export function outlineOf(place: Place, inset: number, radius: number): string {
  const round = ({ at, before, after }: Corner) =>
    `${coordinates(toward(at, before, radius))}Q${coordinates(at)} ${coordinates(toward(at, after, radius))}`;
  return cornersOf(place, inset)
    .map((loop) => `M${loop.map(round).join("L")}Z`)
    .join("");
}

/** An SVG path of a gunsight's brackets, one in each outer corner of a Zone. */
export function bracketsOf(place: Place, inset: number, arm: number): string {
  const bracket = ({ at, before, after }: Corner) =>
    `M${[toward(at, before, arm), at, toward(at, after, arm)].map(coordinates).join("L")}`;
  return cornersOf(place, inset)
    .flat()
    .filter((corner) => corner.convex)
    .map(bracket)
    .join("");
}
