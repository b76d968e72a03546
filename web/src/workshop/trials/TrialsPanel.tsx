import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import Dice from "~icons/game-icons/rolling-dices";
import { Button, Section } from "../../ui";
import { useInspection } from "../checker/useInspection";
import { useDraft } from "../draft";
import { Comparison } from "./Comparison";
import { figuresOf } from "./figures";
import { Results } from "./Results";
import styles from "./Trials.module.css";
import { BATCH, MOST_GAMES, playsAlike, runTrials, stopTrials, useTrials } from "./trials";

export function TrialsPanel() {
  const { t } = useTranslation("workshop-trials");
  const { t: refusal } = useTranslation("refusals");
  const draft = useDraft();
  const { of, games, wanted, running, trouble } = useTrials();
  const faulty = useInspection().faults.length > 0;
  useEffect(() => () => stopTrials(), []);

  const played = Object.keys(games).length;
  const figures = figuresOf(Object.values(games));
  const stale = played > 0 && of !== undefined && !playsAlike(of, draft);
  const barred = !running && (faulty || (played >= MOST_GAMES && !stale));
  const action = running ? "stop" : stale ? "again" : played > 0 ? "more" : "run";
  return (
    <div className={styles.trials}>
      <Section title={t("title")} className={styles.controls}>
        {played === 0 && <p className={styles.hint}>{t("about")}</p>}
        <div className={styles.run}>
          <Button
            tone={running ? "outline" : "gold"}
            aria-disabled={barred}
            onClick={() => (running ? stopTrials() : barred || runTrials())}
          >
            <Dice aria-hidden />
            {t(action, { games: BATCH })}
          </Button>
          {running && (
            <label>
              {trouble ? t("waiting") : t("progress", { played, wanted })}
              <progress value={played} max={wanted} />
            </label>
          )}
        </div>
        <div aria-live="polite" className={styles.notes}>
          {faulty && !running && <p>{t("mendFirst")}</p>}
          {trouble && !running && <p>{refusal(trouble)}</p>}
          {stale && <p>{t("stale")}</p>}
          {figures.unfinished > 0 && <p>{t("unfinished", { games: figures.unfinished })}</p>}
        </div>
      </Section>
      {figures.games > 0 && <Results figures={figures} stale={stale} />}
      <Comparison
        rules={draft.rules}
        figures={figures.games > 0 && of?.rules === draft.rules ? figures : undefined}
      />
    </div>
  );
}
