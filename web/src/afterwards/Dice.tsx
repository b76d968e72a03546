import { useTranslation } from "react-i18next";
import { Die, variables } from "../art";
import type { Luck, Tally } from "../protocol/types";
import styles from "./Dice.module.css";

export function luckFigures({ dice, successes, expected }: Luck) {
  return { dice, successes, expected: Math.round(expected * 10) / 10 };
}

/** The team's dice against their expectation. */
export function Dice({ tally: { luck, faces } }: { tally: Tally }) {
  const { t } = useTranslation("afterwards");
  if (luck.dice === 0) return <p>{t("dice.none")}</p>;
  const most = Math.max(...faces);
  return (
    <div className={styles.dice}>
      <p>
        <b>{t(`dice.fortune.${luck.fortune}`)}</b> {t("dice.team", luckFigures(luck))}
      </p>
      <ol
        aria-label={t("dice.faces")}
        style={variables({ "--even": luck.dice / faces.length / most })}
      >
        {faces.map((count, place) => (
          <li key={place} style={variables({ "--share": count / most })}>
            <i />
            <Die face={place + 1} size={24} />
            {count}
          </li>
        ))}
      </ol>
      <small>{t("dice.even")}</small>
    </div>
  );
}
