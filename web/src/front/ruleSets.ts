import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import type { QuestEntry } from "../protocol/types";

type RuleSet = "black-plague" | "second-edition";

/** The quests of each rule set that has any, in the catalog's order. */
export function byRuleSet(quests: QuestEntry[]): { rules: RuleSet; quests: QuestEntry[] }[] {
  return [...new Set(quests.map(ruleSetOf))].map((rules) => ({
    rules,
    quests: quests.filter((quest) => quest.rules === rules),
  }));
}

export const ruleSetOf = ({ rules }: QuestEntry) => rules as RuleSet;

/** Where a quest stands in its rule set: "City · mission 2". */
export function useQuestLabel(): (quest: QuestEntry) => string {
  const { t } = useTranslation("front");
  const { quests } = useCatalog();
  return (quest) => {
    const first = quest === quests.find(({ rules }) => rules === quest.rules);
    return t(`rules.${ruleSetOf(quest)}.${first ? "first" : "number"}`, { number: quest.number });
  };
}
