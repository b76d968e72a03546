import { useTranslation } from "react-i18next";
import type { Fault } from "../../protocol/types";
import { Panel } from "../../ui";
import { FaultList } from "./FaultList";
import { goMend, useFaultLight } from "./mending";
import { useInspection } from "./useInspection";
import styles from "./Verdict.module.css";

/** What every quest needs. Their absence is no mistake, only work yet to be done. */
const STEPS = {
  map: ({ id }: Fault) => id === "empty-plan",
  start: ({ id, params }: Fault) => id === "missing-key" && params?.key === "start",
  goal: ({ id }: Fault) => id === "no-goals",
};
const STEP_NAMES = Object.keys(STEPS) as (keyof typeof STEPS)[];
const SIGNS = { checking: "…", unchecked: "?", toDo: "✎", toMend: "!", sound: "✓" };

export function Verdict() {
  const { t } = useTranslation("workshop-checker");
  const { t: refusal } = useTranslation("refusals");
  const { faults, remarks = [], settled, trouble, of } = useInspection();
  useFaultLight([...faults, ...remarks]);
  const mistakes = faults.filter((fault) => !STEP_NAMES.some((step) => STEPS[step](fault)));
  const unfinished = mistakes.length < faults.length;
  const found = unfinished ? "toDo" : faults.length > 0 ? "toMend" : "sound";
  const state = trouble ? "unchecked" : of ? found : "checking";
  return (
    <Panel
      className={styles.verdict}
      aria-label={t("title")}
      aria-busy={!settled}
      data-verdict={state}
    >
      <p role="status" className={styles.headline}>
        <span aria-hidden>{SIGNS[state]}</span>
        {t(state, { count: faults.length })}
      </p>
      <div className={styles.details}>
        {trouble && <p className={styles.hint}>{refusal(trouble)}</p>}
        {state === "sound" && <p className={styles.hint}>{t("soundHint")}</p>}
        {remarks.length > 0 && <FaultList faults={remarks} onChoose={goMend} />}
        {unfinished && <Steps faults={faults} />}
        {mistakes.length > 0 && <FaultList faults={mistakes} onChoose={goMend} />}
      </div>
    </Panel>
  );
}

function Steps({ faults }: { faults: readonly Fault[] }) {
  const { t } = useTranslation("workshop-checker");
  return (
    <ol className={styles.steps}>
      {STEP_NAMES.map((step, index) => {
        const fault = faults.find(STEPS[step]);
        return (
          <li key={step} data-fault={fault?.id}>
            {fault ? (
              <button type="button" onClick={() => goMend(fault)}>
                <span aria-hidden>{index + 1}</span>
                {t(`step.${step}`)}
              </button>
            ) : (
              <p>
                <span role="img" aria-label={t("done")}>
                  ✓
                </span>
                {t(`step.${step}`)}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
