import { memo } from "react";
import { CELL, type Rect } from "../../../board/geometry/shapes";
import { Sheet } from "../../../board/layers/Sheet";
import { range } from "../model/grid";
import styles from "./layers.module.css";
import { ANYWHERE } from "./paths";

export const Grid = memo(function Grid({ x, y, width, height }: Rect) {
  const columns = range(width / CELL + 1).map((n) => `M${x + n * CELL} ${y}v${height}`);
  const rows = range(height / CELL + 1).map((n) => `M${x} ${y + n * CELL}h${width}`);
  return (
    <Sheet rect={ANYWHERE}>
      <path className={styles.grid} d={[...columns, ...rows].join("")} />
    </Sheet>
  );
});
