import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { Answer, Peril } from "../protocol/types";
import { useTable } from "../table/context";
import styles from "./Odds.module.css";
import { useCounsel } from "./useCounsel";
import { percent } from "./words";

const sum = (chances: number[]) => chances.reduce((total, chance) => total + chance, 0);

function PerilLine({ who, peril: { wounds, death } }: { who: string; peril: Peril }) {
  const { t } = useTranslation("advice");
  const name = useContent().survivor(who).name;
  const unhurt = wounds[0] ?? 0;
  return (
    <span>
      {unhurt > 0 || death > 0
        ? t("peril.unhurt", { name, chance: percent(unhurt) })
        : t("peril.wounded", { name })}
      {death > 0 && <b> {t("peril.death", { chance: percent(death) })}</b>}
    </span>
  );
}

/** The exact odds of a share of hits, a save or a re-roll. With no answer it only holds its room. */
export function RollOdds({ answer }: { answer: Answer | undefined }) {
  const { t } = useTranslation("advice");
  const { question } = useTable().view;
  const query = answer && ({ query: "odds", answer } as const);
  const harm = useCounsel("wound-odds", query);
  const luck = useCounsel("success-odds", query);
  const lying = question?.ask === "reroll" ? question.dice.filter((die) => die.success).length : 0;
  const successes = luck.counsel?.successes;
  return (
    <span className={styles.line} data-odds={answer?.do} aria-busy={!harm.fresh}>
      {Object.entries(harm.counsel?.perils ?? {}).map(([who, peril]) => (
        <PerilLine key={who} who={who} peril={peril} />
      ))}
      {successes &&
        t("odds.reroll", {
          better: percent(sum(successes.slice(lying + 1))),
          worse: percent(sum(successes.slice(0, lying))),
        })}
    </span>
  );
}
