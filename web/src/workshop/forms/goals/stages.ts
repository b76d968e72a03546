/** Goals in their order of play. Each change leaves the stages numbered from 1 without a gap. */

import type { Goal } from "../../../protocol/types";
import { placed, unless } from "../fields/put";

export const stageOf = ({ stage = 1 }: Goal): number => stage;

export const inOrder = (goals: readonly Goal[]): Goal[] =>
  [...goals].sort((one, other) => stageOf(one) - stageOf(other));

const staged = (goal: Goal, stage: number): Goal => placed(goal, ["stage"], unless(stage, 1));

export function renumbered(goals: readonly Goal[]): Goal[] {
  const stages = [...new Set(inOrder(goals).map(stageOf))];
  return inOrder(goals).map((goal) => staged(goal, stages.indexOf(stageOf(goal)) + 1));
}

/** Makes the goal at this place wait for those before it, or count together with the last of them. */
export function relinked(goals: readonly Goal[], place: number, waits: boolean): Goal[] {
  const by = waits ? 1 : -1;
  return renumbered(
    renumbered(goals).map((goal, at) => (at < place ? goal : staged(goal, stageOf(goal) + by))),
  );
}

/** Swaps the goal at this place with the one before it. The stages stay where they are. */
export function raised(goals: readonly Goal[], place: number): Goal[] {
  const ordered = renumbered(goals);
  const source = (at: number) => (at === place ? at - 1 : at === place - 1 ? place : at);
  return ordered.map((goal, at) => staged(ordered[source(at)] ?? goal, stageOf(goal)));
}

/** The way out comes after all else. Any other goal joins the last stage before it. */
export function added(goals: readonly Goal[], goal: Goal): { goals: Goal[]; place: number } {
  const ordered = renumbered(goals);
  const exit = goal.goal === "exit" ? -1 : ordered.findIndex(({ goal }) => goal === "exit");
  const place = exit < 0 ? ordered.length : exit;
  const last = Math.max(1, ...ordered.slice(0, place).map(stageOf));
  const fresh = staged(goal, goal.goal === "exit" ? last + 1 : last);
  const later = ordered.slice(place).map((each) => staged(each, stageOf(each) + Number(!place)));
  return { goals: renumbered([...ordered.slice(0, place), fresh, ...later]), place };
}
