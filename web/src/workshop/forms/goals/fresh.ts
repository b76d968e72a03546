/** What a goal or a special rule holds as it is added: whatever suits the map so far. */

import type { Goal, SpecialRule, Vocabulary } from "../../../protocol/types";
import type { Draft } from "../../draft";
import { zonesOf } from "../../spotlight";
import { placed } from "../fields/put";

export function freshGoal(goal: Goal["goal"], draft: Draft, { cards, families }: Vocabulary): Goal {
  const lying = Object.values(draft.loot ?? {}).flat();
  const standing = Object.values(draft.zombies ?? {}).flatMap(Object.keys);
  const rooms = zonesOf(draft).filter(({ kind }) => kind === "room");
  const room = rooms.at(-1)?.id ?? zonesOf(draft).at(-1)?.id;
  const spawn = draft.spawns?.[0]?.at ?? room;
  // On an empty map the key stays missing, and the checker asks for it.
  const inZone = (zone: string | undefined) => placed({ goal }, ["zone"], zone) as Goal;
  switch (goal) {
    case "exit":
    case "escort":
    case "take-objectives":
      return { goal };
    case "take-artifacts":
      return { goal, count: 1 };
    case "kill":
      return {
        goal,
        zombie: families.findLast((kind) => standing.includes(kind)) ?? "abomination",
      };
    case "reach-level":
      return { goal, level: "orange" };
    case "gather":
      return { goal, cards: { [lying.find((card) => cards.gather.includes(card)) ?? "water"]: 1 } };
    case "shelter":
      return inZone(room);
    case "corner-spawns":
    case "burn":
      return inZone(spawn);
    case "hold-out":
      return { goal, rounds: 5 };
  }
}

export function freshRule(rule: SpecialRule["rule"], draft: Draft): SpecialRule {
  const colors = [...(draft.hidden ?? []), ...(draft.objectives ?? []).map(({ color }) => color)];
  const color = colors.find((each) => each && each !== "red");
  const which = color ? { color } : {};
  switch (rule) {
    case "no-deaths":
      return { rule };
    case "set-aside":
      return { rule, cards: ["aaahh"] };
    case "read-as":
      return { rule, zombie: "runner", means: "walker" };
    case "objective-summons":
      return { rule, ...which, zombies: ["fatty"] };
    case "objective-spawns":
    case "objective-gives":
      return { rule, ...which };
  }
}
