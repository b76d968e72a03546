import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { AttackOdds, RollPlan } from "../protocol/types";
import styles from "./Odds.module.css";
import { OddsBars } from "./OddsBars";
import { percent } from "./words";

/** An attack's chance of each number of kills. It holds its room while the odds are on their way. */
export function KillOdds({ odds, roll }: { odds?: AttackOdds; roll?: RollPlan }) {
  const { t } = useTranslation("advice");
  const c = useContent();
  const futile = odds?.kills.length === 1;
  const figures = roll && [
    t("roll.dice", { count: roll.dice }),
    t("roll.needs", { needs: roll.needs }),
    t("roll.damage", { damage: roll.damage }),
    ...(roll.rerolls ? [t("roll.rerolls", { count: roll.rerolls })] : []),
  ];
  return (
    <div className={styles.kills} data-odds={odds && ""} data-futile={futile || undefined}>
      <strong>{odds ? percent(1 - (odds.kills[0] ?? 0)) : "…"}</strong>
      <p>
        {t("odds.any-kill")}
        <small>{figures?.join(" · ")}</small>
      </p>
      {odds && futile && (
        <p className={styles.soak}>
          {odds.soak ? t("odds.soak", { zombie: c.zombie(odds.soak).name }) : t("odds.futile")}
        </p>
      )}
      {odds && !futile && (
        <OddsBars
          spread={odds.kills}
          label={t("odds.kills-label")}
          name={(span, count) => (count ? t("odds.kills", { span, count }) : t("odds.no-kill"))}
        />
      )}
    </div>
  );
}
