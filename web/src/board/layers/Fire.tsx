import clsx from "clsx";
import { Icon, variables, ZombieToken } from "../../art";
import type { Place } from "../geometry/floorplan";
import { outlineOf } from "../geometry/outline";
import { CELL, middle } from "../geometry/shapes";
import styles from "./Effects.module.css";
import { Sheet } from "./Sheet";

/** Where the flames stand in a cell, as shares of it. */
const TONGUES = [
  { x: 0.26, y: 0.3 },
  { x: 0.72, y: 0.26 },
  { x: 0.5, y: 0.5 },
  { x: 0.24, y: 0.72 },
  { x: 0.76, y: 0.7 },
];

/** A Zone in flames. A Zombie that absorbs them is shown drawing them all in. */
export function Fire({ place, absorber }: { place: Place; absorber?: string }) {
  const sink = absorber ? middle(place.floor) : undefined;
  const flames = place.cells.flatMap((cell) =>
    TONGUES.map(({ x, y }) => ({ x: cell.x + x * CELL, y: cell.y + y * CELL })),
  );
  return (
    <>
      <Sheet rect={place.main} className={styles.blaze}>
        <path d={outlineOf(place, 6, 10)} />
      </Sheet>
      {flames.map(({ x, y }, order) => (
        <span
          key={`${x} ${y}`}
          className={clsx(styles.burst, styles.flame, sink && styles.swallowed)}
          style={{
            left: x,
            top: y,
            ...variables({
              "--time": `${1.7 + (order % 4) * 0.2}s`,
              "--sink": sink && `${sink.x - x}px, ${sink.y - y}px`,
            }),
          }}
        >
          <Icon name="fire" />
        </span>
      ))}
      {absorber && (
        <span className={clsx(styles.burst, styles.ember)} style={{ left: sink?.x, top: sink?.y }}>
          <ZombieToken kind={absorber} size={54} />
        </span>
      )}
    </>
  );
}
