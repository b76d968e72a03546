/** A forecast's legs and assaults, gathered as players speak of them: by group, and by Zone. */

import type { Assault, Forecast, Horde, Leg, Motive, View } from "../protocol/types";

export interface Group {
  key: string;
  zombies: Horde;
  motive: Motive;
  /** None for a group that stands still. */
  ways: string[];
  /** Where its Runners go on to. */
  onward: string[];
  open?: Leg["open"];
}

export interface Toll {
  zone: string;
  zombies: Horde;
  wounds: number;
  doomed: string[];
  /** Dice or a choice may change it. */
  unsure: boolean;
}

export function groupBy<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
): [string, [T, ...T[]]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups];
}

const unique = <T>(items: (T | undefined)[]): T[] => [
  ...new Set(items.filter((item) => item !== undefined)),
];

/** Those about to reach a Survivor come first, then those that see one. */
export function groupsOf({ legs }: Forecast, view: View): Group[] {
  const first = legs.filter(({ onward }) => !onward);
  const byGroup = groupBy(first, ({ motive }) => `${motive.origin} ${motive.kind ?? ""}`);
  const groups = byGroup.map(([key, own]): Group => {
    const { motive } = own[0];
    const kinds = unique(own.flatMap(({ zombies }) => Object.keys(zombies)));
    const here = view.zombies[motive.origin] ?? {};
    const goesOn = (next: Leg) =>
      next.onward &&
      own.some(
        ({ to, zombies }) =>
          to === next.motive.origin && Object.keys(next.zombies).some((kind) => kind in zombies),
      );
    return {
      key,
      zombies: Object.fromEntries(kinds.map((kind) => [kind, here[kind] ?? 1])),
      motive,
      ways: unique(own.map(({ to }) => to)),
      onward: unique(legs.filter(goesOn).map(({ to }) => to)),
      open: own.find(({ open }) => open)?.open,
    };
  });
  const urgency = ({ motive, ways, onward }: Group) =>
    motive.cause === "sight" ? 1 + Number([...ways, ...onward].some(isGoalOf(motive))) : 0;
  return groups.toSorted((one, other) => urgency(other) - urgency(one));
}

const isGoalOf = (motive: Motive) => (zone: string) => motive.goals.includes(zone);

/** A Runner that bites twice is one Runner. */
function biters(assaults: Assault[]): Horde {
  const horde: Horde = {};
  for (const [kind, count] of assaults.flatMap(({ zombies }) => Object.entries(zombies))) {
    horde[kind] = Math.max(horde[kind] ?? 0, count);
  }
  return horde;
}

const gravity = ({ doomed, unsure }: Toll) => (doomed.length === 0 ? 0 : unsure ? 1 : 2);

/** The gravest first, since a phone has room for only a few. */
export function tollsOf({ assaults }: Forecast): Toll[] {
  const tolls = groupBy(assaults, ({ zone }) => zone).map(([zone, own]) => ({
    zone,
    zombies: biters(own),
    wounds: own.reduce((sum, { wounds }) => sum + wounds, 0),
    doomed: own.flatMap(({ doomed = [] }) => doomed),
    unsure: own.some(({ saves, open }) => saves || open),
  }));
  return tolls.sort((one, other) => gravity(other) - gravity(one) || other.wounds - one.wounds);
}
