/** A draft's goals and rules in the words that the game will show, even while it cannot be set up. */

import { goalWords, specialRuleWords } from "../../../goals/words";
import type { Goal, GoalView, SpecialRule } from "../../../protocol/types";
import type { Draft } from "../../draft";
import { zonesOf } from "../../spotlight";

function target(goal: Goal, { objectives = [] }: Draft): number {
  if (goal.goal === "take-objectives") return goal.zones?.length || objectives.length;
  if (goal.goal === "hold-out") return goal.rounds;
  return ("count" in goal && goal.count) || 1;
}

export function goalView(goal: Goal, draft: Draft): GoalView {
  const inOne = goal.goal === "shelter" || goal.goal === "corner-spawns" || goal.goal === "burn";
  const zones = inOne ? { zones: [goal.zone] } : {};
  return { ...goal, ...zones, status: "open", progress: 0, of: target(goal, draft) };
}

export function goalTold(goal: Goal, draft: Draft): string {
  const zones = Object.fromEntries(zonesOf(draft).map((zone) => [zone.id, zone]));
  return goalWords(goalView(goal, draft), { board: { zones } });
}

export function ruleTold(rule: SpecialRule): string {
  if ("means" in rule) return specialRuleWords({ ...rule, zombies: [rule.zombie, rule.means] });
  return specialRuleWords("card" in rule && rule.card ? { ...rule, cards: [rule.card] } : rule);
}
