import { own } from "../../app/own";
import type { Floorplan } from "../../board/geometry/floorplan";
import { outlineOf } from "../../board/geometry/outline";
import { middle } from "../../board/geometry/shapes";
import { Sheet } from "../../board/layers/Sheet";
import layers from "../map/layers/layers.module.css";
import { ANYWHERE } from "../map/layers/paths";
import styles from "./Trials.module.css";
import { useDeaths } from "./trials";

/** How many fell in each Zone in the trial games: the more, the redder. */
export function DeathMarks({ plan }: { plan: Floorplan }) {
  const deaths = Object.entries(useDeaths() ?? {});
  const most = Math.max(...deaths.map(([, count]) => count));
  return (
    <Sheet rect={ANYWHERE} className={layers.over}>
      {deaths.map(([zone, count]) => {
        const place = own(plan.places, zone);
        return (
          place && (
            <g key={zone} data-deaths={zone}>
              <path
                className={styles.blood}
                fillOpacity={0.2 + (0.5 * count) / most}
                d={outlineOf(place, 6, 6)}
              />
              <text {...middle(place.main)}>†{count}</text>
            </g>
          )
        );
      })}
    </Sheet>
  );
}
