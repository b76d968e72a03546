import { Icon } from "../../art";
import type { Piece } from "../geometry/layout";
import { enclose } from "../geometry/shapes";
import type { Marks } from "../marks";
import { at } from "./place";
import { Spot } from "./Spot";
import styles from "./Targets.module.css";

/** A button over each marked Zone's Zombies, all kinds together. */
export function Targets({ pieces, marks }: { pieces: Piece[]; marks?: Marks["targets"] }) {
  return Object.entries(marks ?? {}).map(([zone, mark]) => {
    const horde = pieces.filter((piece) => piece.zone === zone && piece.item.type === "zombies");
    return (
      mark &&
      horde.length > 0 && (
        <Spot
          key={zone}
          mark={mark}
          hooks={{ "data-target": zone }}
          className={styles.target}
          style={at(enclose(horde.map((piece) => piece.rect)))}
        >
          <Icon name="attack" className={styles.badge} />
        </Spot>
      )
    );
  });
}
