import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../connection";
import { mergePatch } from "../connection/mergePatch";
import { afterAnswer, select, useSelection } from "../controls/selection";
import { useContent } from "../i18n/content";
import type { Prompt, View } from "../protocol/types";
import { TableContext, type TableState, useTable } from "../table/context";
import { Button, toast } from "../ui";
import styles from "./TryOut.module.css";
import { useOwnSurvivors } from "./TryOutButton";
import { MOST_ANSWERS, stepsWithin, tryOut, useTrial } from "./trial";
import { useCounsel } from "./useCounsel";

function restart(who?: string): void {
  select();
  tryOut(who);
}

/** The tried-out position. It is worked out again whenever the real one changes. */
function useRehearsal(): { view: View; prompt: Prompt; fresh: boolean } | undefined {
  const { t } = useTranslation("advice");
  const real = useRoom((room) => room.view);
  const who = useTrial((trial) => trial.who);
  const { counsel, fresh } = useCounsel("rehearsal", who ? { query: "try-out" } : undefined);
  const [shown, setShown] = useState<{ view: View; prompt: Prompt }>();
  useEffect(() => {
    if (!who) return setShown(undefined);
    if (!fresh || !counsel) return;
    if (counsel.stop) {
      toast(t(`trial.${counsel.stop}`));
      useTrial.setState(({ steps }) => ({ steps: stepsWithin(steps, counsel.played) }));
    } else {
      setShown({ view: mergePatch(real, counsel.patch) as View, prompt: counsel.prompt });
    }
  }, [who, counsel, fresh, real, t]);
  return who && shown ? { ...shown, fresh } : undefined;
}

/** While a Turn is tried out, the screen within is given that game in place of the real one. */
export function TryOut({ children }: { children: ReactNode }) {
  const { t } = useTranslation("advice");
  const c = useContent();
  const table = useTable();
  const own = useOwnSurvivors();
  const { who, steps } = useTrial();
  const rehearsal = useRehearsal();
  const asked = useRoom(({ prompt }) => prompt !== undefined);
  const over =
    who !== undefined && (asked || !own.includes(who) || table.view.status !== "playing");

  useEffect(() => {
    if (over) restart();
  }, [over]);
  useEffect(() => () => tryOut(), []);

  const tried: TableState | undefined =
    rehearsal && !over
      ? {
          ...table,
          view: rehearsal.view,
          prompt: rehearsal.prompt,
          asides: [],
          canUndo: steps.length > 0,
          play(answer, further = []) {
            if (!rehearsal.fresh) return;
            if (steps.flat().length >= MOST_ANSWERS) return toast(t("trial.long"));
            select(afterAnswer(useSelection.getState(), answer, rehearsal.view.question));
            useTrial.setState({ steps: [...steps, [answer, ...further]] });
          },
          undo() {
            select();
            useTrial.setState({ steps: steps.slice(0, -1) });
          },
        }
      : undefined;
  const other = who && own.length > 1 ? own[(own.indexOf(who) + 1) % own.length] : undefined;

  return (
    <TableContext value={tried ?? table}>
      {tried && who && (
        <aside className={styles.frame} aria-label={t("trial.begin")} data-trying={who}>
          <div className={styles.banner}>
            <p role="status">
              <b>{t("trial.title", { name: c.survivor(who).name })}</b> {t("trial.unseen")}
            </p>
            {other && (
              <Button size="small" onClick={() => restart(other)}>
                {c.survivor(other).name} ›
              </Button>
            )}
            <Button size="small" tone="gold" data-do="stop-trying" onClick={() => restart()}>
              {t("trial.end")}
            </Button>
          </div>
        </aside>
      )}
      {children}
    </TableContext>
  );
}
