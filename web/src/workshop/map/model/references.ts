/** Everything in a draft that names a Zone. */

import type { Goal, Vault } from "../../../protocol/types";
import type { Draft } from "../../draft";
import type { ZoneId } from "./plan";

/** The Zone that takes over what was in this one, if any does. */
export type Heir = (zone: ZoneId) => ZoneId | undefined;

const isEmpty = (value: unknown) =>
  value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** Sets keys, and leaves out those that come to nothing, as a file does. */
export function amend<T extends object>(whole: T, changes: Partial<T>): T {
  const entries = Object.entries({ ...whole, ...changes });
  return Object.fromEntries(
    entries.filter(([key, value]) => !(key in changes && isEmpty(value))),
  ) as T;
}

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

function sumHordes(...hordes: Record<string, number>[]): Record<string, number> {
  const sum = new Map<string, number>();
  for (const [kind, count] of hordes.flatMap(Object.entries))
    sum.set(kind, (sum.get(kind) ?? 0) + count);
  return Object.fromEntries(sum);
}

/** Where Zones merge, `merge` gets the heir's own value first. */
function rekey<T>(table: Record<ZoneId, T> = {}, heir: Heir, merge: (first: T, next: T) => T) {
  const merged = new Map<ZoneId, T>();
  for (const [zone, value] of Object.entries(table)) {
    const to = heir(zone);
    if (to === undefined) continue;
    const other = merged.get(to);
    merged.set(
      to,
      other === undefined ? value : to === zone ? merge(value, other) : merge(other, value),
    );
  }
  return Object.fromEntries(merged);
}

/** A goal goes with its last Zone: with no Zones, taking Objectives would mean all of them. */
function followGoal(goal: Goal, heir: Heir): Goal[] {
  if ("zone" in goal && goal.zone) {
    const zone = heir(goal.zone);
    return zone ? [{ ...goal, zone }] : [];
  }
  if (!("zones" in goal && goal.zones?.length)) return [goal];
  const zones = unique(goal.zones.flatMap((zone) => heir(zone) ?? []));
  return zones.length ? [{ ...goal, zones }] : [];
}

/** The draft with every reference to a Zone handed to its heir, or dropped. The plan is not touched. */
export function follow(draft: Draft, heir: Heir): Draft {
  const all = (zones: readonly ZoneId[] = []) => unique(zones.flatMap((zone) => heir(zone) ?? []));
  const tokens = <T extends { at: ZoneId }>(list: readonly T[] = []) =>
    list.flatMap((token) => all([token.at]).map((at) => ({ ...token, at })));
  const doorsOf = (vault: Vault): Vault => {
    const closed = all(vault.closed);
    return amend(vault, { closed, open: all(vault.open).filter((zone) => !closed.includes(zone)) });
  };
  const vaults = Object.entries(rekey(draft.vaults, heir, (first) => first));
  const objectives = tokens(draft.objectives);
  // A Zone holds one Objective, and a key matters more than a plain one.
  const keeper = (zone: ZoneId) =>
    objectives.find(({ at, color }) => at === zone && color) ??
    objectives.find(({ at }) => at === zone);
  const locks = (draft.locks ?? []).flatMap((lock) => {
    const [one, other] = all(lock.between);
    return one && other ? [{ ...lock, between: [one, other] as [ZoneId, ZoneId] }] : [];
  });
  return amend(draft, {
    start: draft.start && heir(draft.start),
    exit: draft.exit && heir(draft.exit),
    looks: rekey(draft.looks, heir, (first) => first),
    dark: all(draft.dark),
    vaults: Object.fromEntries(vaults.map(([name, vault]) => [name, doorsOf(vault)])),
    companions: Object.fromEntries(
      Object.entries(draft.companions ?? {}).flatMap(([who, zone]) =>
        all([zone]).map((to) => [who, to]),
      ),
    ),
    spawns: tokens(draft.spawns),
    objectives: objectives.filter((token) => token === keeper(token.at)),
    locks: [...new Map(locks.map((lock) => [doorName(lock.between), lock])).values()],
    loot: rekey(draft.loot, heir, (first, next) => [...first, ...next]),
    zombies: rekey(draft.zombies, heir, sumHordes),
    goals: draft.goals?.flatMap((goal) => followGoal(goal, heir)),
  });
}

/** Every Zone that the draft names outside its plan. */
export function mentioned(draft: Draft): Set<ZoneId> {
  const zones = new Set<ZoneId>();
  follow(draft, (zone) => {
    zones.add(zone);
    return zone;
  });
  return zones;
}

/** The same whichever way round the Zones are given. */
export const doorName = (zones: readonly (ZoneId | undefined)[]): string =>
  zones.toSorted().join(" ");
