import { coordinates, distance, type Point, toward } from "./shapes";

export interface Arrow {
  /** SVG paths. */
  shaft: string;
  head: string;
}

const HEAD = 11;

/** An arrow by way of `points`, that keeps `gap` away from the first and the last. */
export function arrowThrough(points: readonly Point[], gap: number): Arrow | undefined {
  const [first, second] = points;
  const [last, lastButOne] = points.toReversed();
  if (!first || !second || !last || !lastButOne || distance(first, last) === 0) return undefined;
  const tip = toward(last, lastButOne, gap);
  const neck = toward(tip, lastButOne, HEAD);
  const bends = points.slice(1, -1);
  const shaft = bends.map((bend, index) => {
    const next = bends[index + 1];
    const end = next ? toward(bend, next, distance(bend, next) / 2) : neck;
    return `Q${coordinates(bend)} ${coordinates(end)}`;
  });
  const wing = (sign: number) => ({
    x: neck.x + (sign * (tip.y - neck.y)) / 1.8,
    y: neck.y - (sign * (tip.x - neck.x)) / 1.8,
  });
  return {
    shaft: `M${coordinates(toward(first, second, gap))}${shaft.join("") || `L${coordinates(neck)}`}`,
    head: `M${[tip, wing(1), wing(-1)].map(coordinates).join("L")}Z`,
  };
}

/** An arrow that bows to one side, upward where it can, or downward by a negative `rise`. */
export function arrowOver(from: Point, to: Point, gap: number, rise = 0.18): Arrow | undefined {
  const bow = to.x >= from.x ? rise : -rise;
  const crest = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  return arrowThrough([from, crest, to], gap);
}
