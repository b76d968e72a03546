/** A draft's goals and rules in the words that the game will show, even while it cannot be set up. */

import { goalWordsFor, specialRuleWords } from "../../../goals/words";
import type { Goal, GoalView, SpecialRule } from "../../../protocol/types";
import type { Draft } from "../../draft";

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

/** Zones go by their names, as on the editor's map, where a game has numbers. */
export function goalTold(goal: Goal, draft: Draft): string {
  const view = goalView(goal, draft);
  return goalWordsFor(view, view.zones?.map((zone) => zone || "?") ?? []);
}

export function ruleTold(rule: SpecialRule): string {
  if ("means" in rule) return specialRuleWords({ ...rule, zombies: [rule.zombie, rule.means] });
  return specialRuleWords("card" in rule && rule.card ? { ...rule, cards: [rule.card] } : rule);
}
