import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import { QuestCards } from "./QuestCards";
import styles from "./QuestCards.module.css";
import { byRuleSet } from "./ruleSets";

interface Props {
  chosen?: string;
  onPick: (quest: string) => void;
}

export function AllQuests(props: Props) {
  const { t } = useTranslation("front");
  return byRuleSet(useCatalog().quests).map(({ rules, quests }) => (
    <div key={rules} className={styles.ruleSet}>
      <h3>{t(`rules.${rules}.name`)}</h3>
      <QuestCards quests={quests} {...props} />
    </div>
  ));
}
