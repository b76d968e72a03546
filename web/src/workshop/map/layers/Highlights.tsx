import { outlineOf } from "../../../board/geometry/outline";
import { grow } from "../../../board/geometry/shapes";
import { Sheet } from "../../../board/layers/Sheet";
import { useSpotlight } from "../../spotlight";
import type { Scene } from "../scene";
import { useSelectedZone } from "../selection";
import { doorsOf, placesOf } from "../useSummons";
import styles from "./layers.module.css";
import { ANYWHERE } from "./paths";

/** The selected Zone, and the places that a fault or a form points at. */
export function Highlights({ scene }: { scene: Scene }) {
  const lit = useSpotlight((spotlight) => spotlight.lit);
  const selected = useSelectedZone();
  return (
    <Sheet rect={ANYWHERE} className={styles.over}>
      {placesOf(scene, selected ? [selected] : []).map((place) => (
        <path key={place.id} className={styles.selected} d={outlineOf(place, 6, 6)} />
      ))}
      {placesOf(scene, [...new Set(lit?.zones)]).map((place) => (
        <path
          key={place.id}
          data-lit={place.id}
          className={styles.lit}
          d={outlineOf(place, 6, 6)}
        />
      ))}
      {doorsOf(scene, [...new Set(lit?.doors)]).map((rect) => (
        <rect key={`${rect.x} ${rect.y}`} {...grow(rect, 4)} rx={40} className={styles.lit} />
      ))}
    </Sheet>
  );
}
