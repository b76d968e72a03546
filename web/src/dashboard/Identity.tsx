import { useTranslation } from "react-i18next";
import Upgrade from "~icons/game-icons/upgrade";
import { Hearts, Portrait, variables } from "../art";
import { useContent } from "../i18n/content";
import type { SurvivorView } from "../protocol/types";
import { useTable } from "../table/context";
import { IdCard } from "./IdCard";
import styles from "./Identity.module.css";
import { levelColor, levelsOf } from "./levels";

function DangerBar({ survivor: { xp, level } }: { survivor: SurvivorView }) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const levels = levelsOf(useTable().box);
  const next = levels.find(({ from }) => from > xp);
  const top = levels.at(-1)?.from ?? 0;
  const notches = Array.from({ length: top + 1 }, (_, notch) => notch);
  return (
    <div className={styles.danger} data-coach="xp">
      <p>
        <b style={{ color: levelColor(level) }}>{t("level", { level: c.level(level) })}</b>
        <span>
          {t("xp", { xp })}
          {next && <span> · {t(`to-level.${next.level}`, { more: next.from - xp })}</span>}
        </span>
      </p>
      <div aria-hidden className={styles.notches}>
        {notches.map((notch) => (
          <i
            key={notch}
            data-reached={notch < xp || undefined}
            data-tracker={notch === Math.min(xp, top) || undefined}
            style={variables({
              "--tint": levelColor(levels.findLast(({ from }) => from <= notch)?.level ?? level),
            })}
          />
        ))}
      </div>
    </div>
  );
}

export function Identity({ who, survivor }: { who: string; survivor: SurvivorView }) {
  const { t } = useTranslation("dashboard");
  const { name, trade } = useContent().survivor(who);
  const { box, playerOf } = useTable();
  const player = playerOf(who);
  const skills = t("id-card", { who: name });
  return (
    <div className={styles.identity}>
      <IdCard
        who={who}
        trigger={
          <button type="button" className={styles.portrait} aria-label={skills} title={skills}>
            <Portrait who={who} size="var(--portrait)" />
            <Upgrade aria-hidden />
          </button>
        }
      />
      <h2>{name}</h2>
      <p className={styles.trade}>
        {trade && `${trade} · `}
        <bdi>{player?.me ? t("yours") : player?.name}</bdi>
      </p>
      <p className={styles.wounds} data-coach="wounds">
        <Hearts wounds={survivor.wounds} health={box.health} />
        <span>{survivor.wounds ? t("wounds", { count: survivor.wounds }) : t("unhurt")}</span>
      </p>
      <DangerBar survivor={survivor} />
    </div>
  );
}
