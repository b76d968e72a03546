import { useLanguage } from "../i18n";
import type { GoalView, SpecialRuleView, View } from "../protocol/types";
import { goalWords, specialRuleWords } from "./words";

export function GoalText({ goal, view }: { goal: GoalView; view: View }) {
  return <span lang={useLanguage()}>{goalWords(goal, view)}</span>;
}

export function SpecialRuleText({ rule }: { rule: SpecialRuleView }) {
  return <span lang={useLanguage()}>{specialRuleWords(rule)}</span>;
}
