/** Cells and the edges between them, as strings, so that maps and sets can hold them. */

export interface XY {
  x: number;
  y: number;
}

export type Cell = `${number},${number}`;
export type Side = "north" | "west";
/** The north or west side of a cell. */
export type Edge = `${Cell},${Side}`;

/** A rectangle of cells. */
export interface Box extends XY {
  width: number;
  height: number;
}

export const cellAt = (x: number, y: number): Cell => `${x},${y}`;
export const edgeAt = (x: number, y: number, side: Side): Edge => `${cellAt(x, y)},${side}`;

export function xy(place: Cell | Edge): XY {
  const [x, y] = place.split(",");
  return { x: Number(x), y: Number(y) };
}

export const sideOf = (edge: Edge): Side => (edge.endsWith("north") ? "north" : "west");

export function cellsBeside(edge: Edge): [Cell, Cell] {
  const { x, y } = xy(edge);
  return [sideOf(edge) === "north" ? cellAt(x, y - 1) : cellAt(x - 1, y), cellAt(x, y)];
}

/** The cells must be neighbours. */
export function edgeBetween(one: Cell, other: Cell): Edge {
  const [a, b] = [xy(one), xy(other)];
  return edgeAt(Math.max(a.x, b.x), Math.max(a.y, b.y), a.x === b.x ? "north" : "west");
}

/** Clockwise from the north. */
export function neighbours(cell: Cell): Cell[] {
  const { x, y } = xy(cell);
  return [cellAt(x, y - 1), cellAt(x + 1, y), cellAt(x, y + 1), cellAt(x - 1, y)];
}

export const edgesOf = (cell: Cell): Edge[] =>
  neighbours(cell).map((next) => edgeBetween(cell, next));

export function boxAround(cells: Iterable<Cell>): Box {
  const points = [...cells].map(xy);
  if (!points.length) return { x: 0, y: 0, width: 0, height: 0 };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export const range = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, index) => from + index);

/** In reading order. */
export const cellsIn = (box: Box): Cell[] =>
  range(box.height, box.y).flatMap((y) => range(box.width, box.x).map((x) => cellAt(x, y)));

export function inBox(box: Box, cell: Cell): boolean {
  const { x, y } = xy(cell);
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

function readingOrder(one: Cell, other: Cell): number {
  const [a, b] = [xy(one), xy(other)];
  return a.y - b.y || a.x - b.x;
}

/** The groups of cells that hang together, the largest first. */
export function pieces(
  cells: Iterable<Cell>,
  parts: (edge: Edge) => boolean = () => false,
): Cell[][] {
  const left = new Set([...cells].sort(readingOrder));
  const found: Cell[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) {
      piece.push(
        ...neighbours(cell).filter((next) => !parts(edgeBetween(cell, next)) && left.delete(next)),
      );
    }
    found.push(piece);
  }
  return found.sort((a, b) => b.length - a.length);
}
