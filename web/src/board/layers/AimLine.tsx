import { arrowOver, arrowThrough } from "../geometry/arrows";
import type { Floorplan } from "../geometry/floorplan";
import type { Piece } from "../geometry/layout";
import { middle } from "../geometry/shapes";
import type { Aim } from "../marks";
import { Arrow } from "./Arrow";
import styles from "./Arrow.module.css";
import { Sheet } from "./Sheet";

const GAP = 22;

export function AimLine({ plan, pieces, aim }: { plan: Floorplan; pieces: Piece[]; aim: Aim }) {
  const actor = pieces.find(
    ({ zone, item }) =>
      zone === aim.from && item.type === "survivor" && item.survivor.status === "acting",
  );
  const origin = actor?.rect ?? plan.places[aim.from]?.floor;
  const stops = aim.path.flatMap((zone) => plan.places[zone]?.floor ?? []).map(middle);
  const end = stops.at(-1);
  if (!origin || !end || aim.path.at(-1) === aim.from) return null;
  const from = middle(origin);
  return (
    <Sheet rect={plan.bounds} className={styles.aim}>
      <Arrow
        tone={aim.tone}
        shape={
          aim.tone === "shot" ? arrowOver(from, end, GAP) : arrowThrough([from, ...stops], GAP)
        }
      />
    </Sheet>
  );
}
