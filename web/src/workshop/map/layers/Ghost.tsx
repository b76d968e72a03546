import clsx from "clsx";
import { outlineOf } from "../../../board/geometry/outline";
import { CELL, grow } from "../../../board/geometry/shapes";
import { Sheet } from "../../../board/layers/Sheet";
import { dragOf, useBlockBox } from "../block";
import { type Grip, usePen } from "../hand";
import { boxAround, cellsIn } from "../model/grid";
import { cellUnder } from "../model/strokes";
import { rectOf, type Scene } from "../scene";
import { TOOLS, targetOf } from "../tools";
import { placesOf } from "../useSummons";
import styles from "./layers.module.css";
import { ANYWHERE, cellPath, edgePath, rectPath } from "./paths";

/** What the tool would touch, before it does. */
export function Ghost({ scene, grip: { tool, choice, removing } }: { scene: Scene; grip: Grip }) {
  const { at, stroke, byKeys } = usePen();
  const block = useBlockBox();
  const points = stroke ?? (at ? [at] : []);
  const drag = dragOf(block, points);
  const { cells, edges, zone, trapdoor } = targetOf(scene, tool, choice, drag ? [] : points);
  const joined = tool === "join" ? cells.flatMap((cell) => scene.plan.cells.get(cell) ?? []) : [];
  const zones = TOOLS[tool].takes === "zone" && zone ? [zone] : [...new Set(joined)];
  const span = boxAround(cells);
  const tone = removing || tool === "erase" ? styles.taking : styles[`${tool}Ghost`];
  return (
    <Sheet rect={ANYWHERE} className={clsx(styles.over, styles.ghost, tone)}>
      <path className={styles.area} d={tool === "join" ? "" : cells.map(cellPath).join("")} />
      {placesOf(scene, zones).map((place) => (
        <path key={place.id} className={styles.area} d={outlineOf(place, 6, 6)} />
      ))}
      <path className={styles.line} d={edges.map(edgePath).join("")} />
      {trapdoor && <path className={styles.area} d={rectPath(grow(trapdoor.rect, 4))} />}
      {cells.length > 1 && cells.length === span.width * span.height && (
        <text x={(span.x + span.width / 2) * CELL} y={(span.y + span.height / 2) * CELL}>
          {span.width} × {span.height}
        </text>
      )}
      {block && (
        <g transform={drag && `translate(${drag.x * CELL} ${drag.y * CELL})`}>
          {drag && stroke && (
            <path
              className={styles.area}
              d={cellsIn(block)
                .flatMap((cell) => (scene.plan.cells.has(cell) ? cellPath(cell) : []))
                .join("")}
            />
          )}
          <path data-block className={styles.block} d={rectPath(rectOf(block))} />
        </g>
      )}
      {byKeys && at && !block && <path className={styles.cursor} d={cellPath(cellUnder(at))} />}
    </Sheet>
  );
}
