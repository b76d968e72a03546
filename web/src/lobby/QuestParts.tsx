/** What a lobby and a shared quest's page both tell of a quest. */

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GoalIcon } from "../art";
import { useCatalog } from "../connection";
import { Difficulty, Measured } from "../front/QuestCards";
import { GoalText, SpecialRuleText } from "../goals";
import { useWords } from "../i18n";
import type { QuestEntry, View } from "../protocol/types";
import { Section } from "../ui";
import styles from "./Quest.module.css";

export function Facts({ quest, children }: { quest: QuestEntry; children?: ReactNode }) {
  const { t } = useTranslation("front");
  return (
    <p className={styles.facts}>
      <Difficulty of={quest} /> · {t("quest.minutes", { minutes: quest.minutes })}
      <Measured of={quest} className={styles.measured} />
      {children}
    </p>
  );
}

export function Goals({ view }: { view: View }) {
  const { t } = useTranslation("lobby");
  const { t: goals } = useTranslation("goals");
  return (
    <Section title={t("quest.goals")} className={styles.goals}>
      <ol>
        {view.goals.map((goal, place) => (
          <li key={place}>
            <GoalIcon goal={goal} />
            <span>
              <GoalText goal={goal} view={view} />
              {goal.status === "later" && <small>{goals("status.later")}</small>}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** The story and the special rules, where there are any. */
export function Briefing({ view: { quest } }: { view: View }) {
  const { t } = useTranslation("lobby");
  const story = useWords()(quest.briefing);
  return (
    <>
      {story && <p className={styles.briefing}>{story}</p>}
      {quest.special.length > 0 && (
        <ul aria-label={t("quest.special")} className={styles.special}>
          {quest.special.map((rule, place) => (
            <li key={place}>
              <SpecialRuleText rule={rule} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Sequel({ view }: { view: View }) {
  const { t } = useTranslation("lobby");
  const words = useWords();
  const next = useCatalog().quests.find(({ id }) => id === view.quest.next);
  return next && <p className={styles.next}>{t("quest.campaign", { name: words(next.name) })}</p>;
}
