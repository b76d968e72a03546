/** What stands or lies in a Zone. */

import { own } from "../../../app/own";
import type { Color, Look, Spawn, Token } from "../../../protocol/types";
import type { Draft } from "../../draft";
import type { ZoneId } from "./plan";
import { amend } from "./references";

export type Face = Color | "down";

const toggled = <T>(items: readonly T[] = [], item: T, on: boolean): T[] => [
  ...items.filter((each) => each !== item),
  ...(on ? [item] : []),
];

export const setLandmark = (draft: Draft, key: "start" | "exit", zone: ZoneId | undefined): Draft =>
  amend(draft, { [key]: zone });

export const setDark = (draft: Draft, zone: ZoneId, on: boolean): Draft =>
  amend(draft, { dark: toggled(draft.dark, zone, on) });

export const setHidden = (draft: Draft, color: "blue" | "green", on: boolean): Draft =>
  amend(draft, { hidden: toggled(draft.hidden, color, on) });

/** The table with one entry set, or left out if it comes to nothing. */
const withEntry = <T>(table: Record<string, T> = {}, key: string, value: T | undefined) =>
  Object.fromEntries(
    Object.entries({ ...table, [key]: value }).filter(
      (entry): entry is [string, T] => entry[1] !== undefined,
    ),
  );

export const setLook = (draft: Draft, zone: ZoneId, look: Look | undefined): Draft =>
  amend(draft, { looks: withEntry(draft.looks, zone, look) });

export const setCompanion = (draft: Draft, who: string, zone: ZoneId | undefined): Draft =>
  amend(draft, { companions: withEntry(draft.companions, who, zone) });

export const setLoot = (draft: Draft, zone: ZoneId, cards: string[]): Draft =>
  amend(draft, { loot: withEntry(draft.loot, zone, cards.length ? cards : undefined) });

/** A negative count takes some away. */
export function addZombies(draft: Draft, zone: ZoneId, kind: string, more: number): Draft {
  const here = own(draft.zombies, zone);
  const count = (own(here, kind) ?? 0) + more;
  const horde = withEntry(here, kind, count > 0 ? count : undefined);
  return amend(draft, {
    zombies: withEntry(draft.zombies, zone, Object.keys(horde).length ? horde : undefined),
  });
}

export function faceOf({ objectives }: Draft, zone: ZoneId): Face | undefined {
  const token = objectives?.find(({ at }) => at === zone);
  return token && (token.color ?? "down");
}

export function setObjective(draft: Draft, at: ZoneId, face: Face | undefined): Draft {
  const old = draft.objectives ?? [];
  const objectives = old.filter((token) => token.at !== at);
  const place = old.findIndex((token) => token.at === at);
  const token: Token = face === "down" ? { at } : { at, color: face };
  if (face)
    return { ...draft, objectives: objectives.toSpliced(place < 0 ? old.length : place, 0, token) };
  // A goal that names this Objective among others goes on with those.
  const goals = draft.goals?.map((goal) =>
    "zones" in goal && goal.zones?.some((zone) => zone !== at)
      ? { ...goal, zones: goal.zones.filter((zone) => zone !== at) }
      : goal,
  );
  return amend(draft, { objectives, goals });
}

export const spawnOf = (at: ZoneId, color: Color = "red", penned = false): Spawn => ({
  at,
  ...(color !== "red" && { color }),
  ...(penned && { penned }),
});

export const addSpawn = (draft: Draft, spawn: Spawn): Draft => ({
  ...draft,
  spawns: [...(draft.spawns ?? []), spawn],
});

/** With no token, takes that one away. */
export const setSpawn = (draft: Draft, index: number, spawn?: Spawn): Draft =>
  amend(draft, { spawns: draft.spawns?.toSpliced(index, 1, ...(spawn ? [spawn] : [])) });

export function reorderSpawn(draft: Draft, from: number, to: number): Draft {
  const { spawns = [] } = draft;
  const [spawn, other] = [spawns[from], spawns[to]];
  return spawn && other
    ? { ...draft, spawns: spawns.toSpliced(from, 1).toSpliced(to, 0, spawn) }
    : draft;
}
