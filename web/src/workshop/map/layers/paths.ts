/** SVG paths, in board units. */

import { CELL, type Rect } from "../../../board/geometry/shapes";
import { type Cell, type Edge, sideOf, xy } from "../model/grid";
import { rectOf } from "../scene";

/** For a `Sheet` whose children reach anywhere. */
export const ANYWHERE: Rect = { x: 0, y: 0, width: CELL, height: CELL };

export const rectPath = ({ x, y, width, height }: Rect): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const cellPath = (cell: Cell): string =>
  rectPath(rectOf({ ...xy(cell), width: 1, height: 1 }));

export const edgePath = (edge: Edge): string =>
  `M${xy(edge).x * CELL} ${xy(edge).y * CELL}${sideOf(edge) === "north" ? "h" : "v"}${CELL}`;
