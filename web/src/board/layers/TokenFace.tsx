import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Rotten from "~icons/game-icons/fly";
import Unseen from "~icons/game-icons/sight-disabled";
import {
  EquipmentCard,
  Icon,
  ObjectiveToken,
  Portrait,
  survivorColor,
  variables,
  ZombieToken,
} from "../../art";
import { useContent } from "../../i18n/content";
import type { Piece, Token } from "../geometry/layout";
import type { Mark, Marks } from "../marks";
import { Spot } from "./Spot";
import styles from "./TokenFace.module.css";

const CONDITIONS = [
  ["decayed", Rotten],
  ["invisible", Unseen],
] as const;

interface Props {
  piece: Piece;
  /** Of its Zone. */
  number?: number;
  marks?: Marks;
}

export function TokenFace({ piece: { item, zone }, number, marks }: Props) {
  const { t } = useTranslation("board");
  const content = useContent();
  const located = (what: string) => t("located", { what, zone: number });
  switch (item.type) {
    case "survivor": {
      const mark = marks?.survivors?.[item.who];
      // Else a Zone full of teammates would leave nowhere to press.
      const yields = mark?.quiet && marks?.zones?.[zone];
      return <Survivor token={item} mark={yields ? undefined : mark} located={located} />;
    }
    case "zombies":
      return (
        <Spot
          className={styles.token}
          description={located(content.zombies(item.kind, item.count))}
        >
          <ZombieToken kind={item.kind} count={item.count} className={styles.zombies} />
        </Spot>
      );
    case "objective":
      return (
        <Spot
          mark={marks?.objectives?.[zone]}
          hooks={{ "data-objective": zone }}
          className={styles.token}
          description={located(t(`objective.${item.color ?? "hidden"}`))}
        >
          <ObjectiveToken color={item.color} size={40} />
        </Spot>
      );
    case "loot":
      return (
        <Spot
          mark={marks?.loot?.[zone]?.[item.card]}
          hooks={{ "data-loot": item.card }}
          className={styles.token}
          description={located(content.card(item.card).name)}
        >
          <EquipmentCard card={item.card} size="icon" className={styles.loot} />
          {item.count > 1 && <b className={styles.copies}>×{item.count}</b>}
        </Spot>
      );
    case "noise":
      return (
        <Spot className={styles.token} description={located(t("noise", { tokens: item.count }))}>
          <span className={styles.noise}>
            <Icon name="noise" />
            <b>{item.count}</b>
          </span>
        </Spot>
      );
    case "bile":
      return (
        <Spot className={styles.token} description={located(t("bile"))}>
          <Icon name="bile" className={styles.bile} />
          <Icon name="fire" className={styles.fumes} />
        </Spot>
      );
  }
}

interface SurvivorProps {
  token: Extract<Token, { type: "survivor" }>;
  mark?: Mark;
  located: (what: string) => string;
}

function Survivor({ token: { who, survivor, named }, mark, located }: SurvivorProps) {
  const content = useContent();
  const { name } = content.survivor(who);
  const conditions = CONDITIONS.filter(([id]) => survivor.conditions.includes(id));
  const known = [name, ...conditions.map(([id]) => content.condition(id).name)];
  return (
    <Spot
      mark={mark}
      hooks={{ "data-survivor": who }}
      description={located(known.join(", "))}
      className={clsx(
        styles.token,
        styles.survivor,
        styles[survivor.status],
        survivor.conditions.includes("invisible") && styles.unseen,
      )}
      style={variables({ "--tint": survivorColor(who) })}
    >
      <Portrait who={who} size={42} className={styles.face} />
      {named && <span className={styles.plate}>{name}</span>}
      <span className={styles.conditions}>
        {conditions.map(([id, Sign]) => (
          <Sign key={id} aria-hidden />
        ))}
      </span>
      {survivor.wounds > 0 && <span className={styles.wounds}>{survivor.wounds}</span>}
    </Spot>
  );
}
