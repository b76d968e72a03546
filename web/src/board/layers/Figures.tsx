import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Rotten from "~icons/game-icons/fly";
import Unseen from "~icons/game-icons/sight-disabled";
import { Icon, Portrait, survivorColor, variables } from "../../art";
import { useContent } from "../../i18n/content";
import { hasLight, type Token } from "../geometry/layout";
import type { Mark } from "../marks";
import { Spot } from "./Spot";
import styles from "./TokenFace.module.css";

const CONDITIONS = [
  ["decayed", Rotten],
  ["invisible", Unseen],
] as const;

interface Props<Type> {
  token: Extract<Token, { type: Type }>;
  mark?: Mark;
  located: (what: string) => string;
}

export function Survivor({ token: { who, survivor, named }, mark, located }: Props<"survivor">) {
  const { t } = useTranslation("board");
  const content = useContent();
  const { name } = content.survivor(who);
  const conditions = CONDITIONS.filter(([id]) => survivor.conditions.includes(id));
  const known = [name, ...conditions.map(([id]) => content.condition(id).name)];
  const shining = hasLight(survivor);
  if (shining) known.push(t("flashlight"));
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
        shining && styles.shining,
      )}
      style={variables({ "--tint": survivorColor(who) })}
    >
      <Portrait who={who} size={42} className={styles.face} />
      {named && <span className={styles.plate} data-text={name} />}
      <span className={styles.conditions}>
        {conditions.map(([id, Sign]) => (
          <Sign key={id} aria-hidden />
        ))}
      </span>
      {shining && <Icon name="flashlight" className={styles.flashlight} />}
      {survivor.wounds > 0 && <span className={styles.wounds} data-text={survivor.wounds} />}
    </Spot>
  );
}

export function Companion({ token: { who, escort, named }, mark, located }: Props<"companion">) {
  const { t } = useTranslation("board");
  const content = useContent();
  const { name } = content.survivor(who);
  return (
    <Spot
      mark={mark}
      hooks={{ "data-survivor": who }}
      description={located(
        escort ? t("following", { name, escort: content.survivor(escort).name }) : name,
      )}
      className={clsx(styles.token, styles.survivor, styles.companion)}
      style={variables({ "--tint": survivorColor(escort ?? who) })}
    >
      <Portrait who={who} size={36} className={styles.parcel} />
      {named && <span className={styles.plate} data-text={name} />}
      {escort && <Portrait who={escort} size={19} className={styles.escort} />}
    </Spot>
  );
}
