/** What a drag passes over. Its points are in cells, with fractions. */

import {
  boxAround,
  type Cell,
  cellAt,
  cellsIn,
  type Edge,
  edgeAt,
  range,
  type XY,
  xy,
} from "./grid";

const STEP = 0.05;
/** A drag takes the edges whose middle it passes this near, and so not those that branch off. */
const EDGE_REACH = 0.3;

export const cellUnder = ({ x, y }: XY): Cell => cellAt(Math.floor(x), Math.floor(y));
export const middleOf = (cell: Cell): XY => ({ x: xy(cell).x + 0.5, y: xy(cell).y + 0.5 });

function nearestEdge({ x, y }: XY): { edge: Edge; away: number } {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const north = Math.hypot(x - column - 0.5, y - Math.round(y));
  const west = Math.hypot(x - Math.round(x), y - row - 0.5);
  return north < west
    ? { edge: edgeAt(column, Math.round(y), "north"), away: north }
    : { edge: edgeAt(Math.round(x), row, "west"), away: west };
}

/** A quick hand leaves gaps between its points. */
const filled = (points: readonly XY[]): XY[] =>
  points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP) || 1;
    return range(steps, 1).map((n) => ({
      x: from.x + ((to.x - from.x) * n) / steps,
      y: from.y + ((to.y - from.y) * n) / steps,
    }));
  });

/** In order, each sharing a side with one before it. */
export function cellsAlong(points: readonly XY[]): Cell[] {
  const cells = filled(points).flatMap((point, index, all) => [
    cellUnder({ x: point.x, y: (all[index - 1] ?? point).y }),
    cellUnder(point),
  ]);
  return [...new Set(cells)];
}

/** The rectangle between the two ends, beginning with the first. */
export function cellsAcross(points: readonly XY[]): Cell[] {
  const ends = [...points.slice(0, 1), ...points.slice(-1)].map(cellUnder);
  return [...new Set([...ends.slice(0, 1), ...cellsIn(boxAround(ends))])];
}

export function edgesAlong(points: readonly XY[]): Edge[] {
  const near = filled(points).map(nearestEdge);
  const passed = near.filter(({ away }) => away < EDGE_REACH);
  return [...new Set((passed.length ? passed : near.slice(0, 1)).map(({ edge }) => edge))];
}
