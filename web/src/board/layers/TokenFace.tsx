import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Chest from "~icons/game-icons/open-treasure-chest";
import { own } from "../../app/own";
import { EquipmentCard, Icon, ObjectiveToken, ZombieToken } from "../../art";
import { type Piece, RANDOM_ARTIFACT } from "../geometry/layout";
import type { Marks } from "../marks";
import { nameOf } from "../walking/readout";
import { Companion, Survivor } from "./Figures";
import { Spot } from "./Spot";
import styles from "./TokenFace.module.css";

interface Props {
  piece: Piece;
  /** Of its Zone. */
  number?: number;
  marks?: Marks;
}

export function TokenFace({ piece: { item, zone }, number, marks }: Props) {
  const { t } = useTranslation("board");
  const located = (what: string) => t("located", { what, zone: number });
  switch (item.type) {
    case "survivor":
    case "companion": {
      const mark = marks?.survivors?.[item.who];
      // Else a Zone full of teammates would leave nowhere to press.
      const yields = mark?.quiet && own(marks?.zones, zone);
      const common = { mark: yields ? undefined : mark, located };
      return item.type === "survivor" ? (
        <Survivor token={item} {...common} />
      ) : (
        <Companion token={item} {...common} />
      );
    }
    case "zombies":
      return (
        <Spot className={styles.token} description={located(nameOf(item))}>
          <ZombieToken kind={item.kind} count={item.count} className={styles.zombies} />
        </Spot>
      );
    case "objective":
      return (
        <Spot
          mark={own(marks?.objectives, zone)}
          hooks={{ "data-objective": zone }}
          className={styles.token}
          description={located(nameOf(item))}
        >
          <ObjectiveToken color={item.color} size={40} />
        </Spot>
      );
    case "loot":
      return (
        <Spot
          mark={own(marks?.loot, zone)?.[item.card]}
          hooks={{ "data-loot": item.card }}
          className={styles.token}
          description={located(nameOf(item))}
        >
          {item.card === RANDOM_ARTIFACT ? (
            <Chest aria-hidden className={styles.artifact} />
          ) : (
            <EquipmentCard card={item.card} size="icon" className={styles.loot} />
          )}
          {item.count > 1 && <b className={styles.copies} data-text={`×${item.count}`} />}
        </Spot>
      );
    case "noise":
      return (
        <Spot className={styles.token} description={located(nameOf(item))}>
          <span className={clsx(styles.noise, item.loudest && styles.loudest)}>
            <Icon name="noise" />
            <b>{item.loudest ? "!!" : item.count}</b>
          </span>
        </Spot>
      );
    case "bile":
      return (
        <Spot className={styles.token} description={located(nameOf(item))}>
          <Icon name="bile" className={styles.bile} />
          <Icon name="fire" className={styles.fumes} />
        </Spot>
      );
  }
}
