import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import { Button } from "../ui";
import { QuestCards } from "./QuestCards";
import styles from "./QuestCards.module.css";
import { byRuleSet } from "./ruleSets";

interface Props {
  chosen?: string;
  onPick: (quest: string) => void;
}

/** The chosen quest's rule set comes first, with a way to jump to those below it. */
export function AllQuests(props: Props) {
  const { t } = useTranslation("front");
  const anchor = useId();
  const rank = ({ quests }: { quests: { id: string }[] }) =>
    quests.some(({ id }) => id === props.chosen) ? 0 : 1;
  const sets = byRuleSet(useCatalog().quests).sort((one, other) => rank(one) - rank(other));
  return sets.map(({ rules, quests }, place) => {
    const next = sets[place + 1]?.rules;
    return (
      <div key={rules} id={anchor + rules} className={styles.ruleSet}>
        <div className={styles.heading}>
          <h3>{t(`rules.${rules}.name`)}</h3>
          {next && (
            <Button
              size="small"
              onClick={() => document.getElementById(anchor + next)?.scrollIntoView()}
            >
              {t(`rules.${next}.short`)} ↓
            </Button>
          )}
        </div>
        <QuestCards quests={quests} {...props} />
      </div>
    );
  });
}
