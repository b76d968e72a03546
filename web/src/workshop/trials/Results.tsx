import { useTranslation } from "react-i18next";
import { Icon } from "../../art";
import { useLanguage } from "../../i18n";
import { Section } from "../../ui";
import { light } from "../spotlight";
import { type Figures, interval, percent } from "./figures";
import styles from "./Trials.module.css";

const DEADLIEST = 8;

export function Results({ figures, stale }: { figures: Figures; stale: boolean }) {
  const { t } = useTranslation("workshop-trials");
  const language = useLanguage();
  const { games, wins, won, lost, defeats, deaths } = figures;
  const [low, high] = interval(wins, games).map(percent);
  const length = won ?? lost;
  const fallen = deaths.reduce((sum, [, count]) => sum + count, 0);
  return (
    <>
      <ul className={styles.figures} data-stale={stale}>
        <li title={t("intervalHint")}>
          <b>{percent(wins / games)}%</b> {t("won", { wins, games })}{" "}
          <small>{t("interval", { low, high })}</small>
        </li>
        {length && (
          <li>
            <b>{length.median}</b> {t(won ? "rounds" : "roundsLost", { count: length.median })}{" "}
            {length.least < length.most && <small>{t("range", { ...length })}</small>}
          </li>
        )}
        <li>
          <b>{(fallen / games).toLocaleString(language, { maximumFractionDigits: 1 })}</b>{" "}
          {t("deathsAGame")}
        </li>
      </ul>
      {defeats.length > 0 && (
        <Section title={t("defeats.title")}>
          <ul className={styles.defeats}>
            {defeats.map(([cause, count]) => (
              <li key={cause}>
                {t(`defeats.${cause}`)} <b>{count}</b>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={t("deaths.title")}>
        {fallen === 0 && <p className={styles.hint}>{t("deaths.none")}</p>}
        <div className={styles.deaths}>
          {deaths.slice(0, DEADLIEST).map(([zone, count]) => {
            const show = () => light({ zones: [zone] });
            return (
              <button
                key={zone}
                type="button"
                onClick={show}
                onPointerEnter={show}
                onPointerLeave={() => light(null)}
                onBlur={() => light(null)}
              >
                {t("deaths.zone", { zone })} <Icon name="death" /> <b>{count}</b>
              </button>
            );
          })}
        </div>
      </Section>
    </>
  );
}
