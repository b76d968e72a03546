/** The board's own unit: a cell is this many wide, and a unit is a pixel at a zoom of 1. */
export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export const FACINGS = ["north", "east", "south", "west"] as const;
export type Facing = (typeof FACINGS)[number];

export const middle = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const around = ({ x, y }: Point, width: number, height = width): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const grow = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** The point `by` units from `from`, on the way to `to`. */
export function toward(from: Point, to: Point, by: number): Point {
  const share = by / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function enclose(parts: readonly (Point & Partial<Size>)[]): Rect {
  const x = Math.min(...parts.map((part) => part.x));
  const y = Math.min(...parts.map((part) => part.y));
  return {
    x,
    y,
    width: Math.max(...parts.map((part) => part.x + (part.width ?? 0))) - x,
    height: Math.max(...parts.map((part) => part.y + (part.height ?? 0))) - y,
  };
}

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer: Rect, inner: Rect): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** Cuts a strip off one side. */
export function cut(rect: Rect, side: Facing, depth: number): { strip: Rect; rest: Rect } {
  const [start, extent] =
    side === "north" || side === "south" ? (["y", "height"] as const) : (["x", "width"] as const);
  const left = rect[extent] - depth;
  const first = side === "north" || side === "west";
  return {
    strip: { ...rect, [extent]: depth, [start]: rect[start] + (first ? 0 : left) },
    rest: { ...rect, [extent]: left, [start]: rect[start] + (first ? depth : 0) },
  };
}

/** The `index`th of `count` equal places, none longer than `most`, in the middle of a strip. */
export function share(strip: Rect, index: number, count: number, most: number): Rect {
  const [start, extent] =
    strip.width >= strip.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const each = Math.min(most, strip[extent] / count);
  const margin = (strip[extent] - each * count) / 2;
  return { ...strip, [extent]: each, [start]: strip[start] + margin + each * index };
}

/** The squares of a grid through the origin that between them cover `rect`. */
export function tile({ x, y, width, height }: Rect, size: number): Rect[] {
  const lines = (from: number, to: number) => {
    const first = Math.floor(from / size);
    return Array.from({ length: Math.ceil(to / size) - first }, (_, n) => (first + n) * size);
  };
  return lines(y, y + height).flatMap((top) =>
    lines(x, x + width).map((left) => ({ x: left, y: top, width: size, height: size })),
  );
}

export const coordinates = ({ x, y }: Point): string => `${x} ${y}`;
