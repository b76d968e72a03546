import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import type { QuestEntry } from "../protocol/types";

export const RULE_SETS = ["black-plague", "second-edition"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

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
    const place = quests
      .filter(({ rules }) => rules === quest.rules)
      .findIndex(({ id }) => id === quest.id);
    const kind = place < 0 ? "own" : place === 0 ? "first" : "number";
    return t(`rules.${ruleSetOf(quest)}.${kind}`, { number: quest.number });
  };
}
