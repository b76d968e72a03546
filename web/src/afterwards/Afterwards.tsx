import { useTranslation } from "react-i18next";
import type { View } from "../protocol/types";
import { Button, Section } from "../ui";
import styles from "./Afterwards.module.css";
import { Chart } from "./Chart";
import { Deeds } from "./Deeds";
import { Dice } from "./Dice";
import { Keepsakes } from "./Keepsakes";
import { useTally } from "./useTally";

/** A finished game, looked back on. */
export function Afterwards({ view }: { view: View }) {
  const { t } = useTranslation("afterwards");
  const { t: refusal } = useTranslation("refusals");
  const [answer, retry] = useTally();
  const tally = answer?.ok ? answer.value : undefined;
  return (
    <div className={styles.afterwards}>
      <Section title={t("deeds.title")} className={styles.whole}>
        <Deeds view={view} tally={tally} />
      </Section>
      {tally ? (
        <>
          <Section title={t("dice.title")}>
            <Dice tally={tally} />
          </Section>
          <Section title={t("chart.title")}>
            <Chart rounds={tally.rounds} />
          </Section>
        </>
      ) : (
        <div className={styles.awaited}>
          <p role="status">{answer?.ok === false ? refusal(answer.reason) : t("counting")}</p>
          {answer && <Button onClick={retry}>{t("retry")}</Button>}
        </div>
      )}
      <Section title={t("keep.title")}>
        <Keepsakes />
      </Section>
    </div>
  );
}
