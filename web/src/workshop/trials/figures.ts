/** What some trial games come to. */

import type { Ending, TrialGame } from "../../protocol/types";

const Z = 1.959964;

export type Defeat = Exclude<Ending, "goals">;

export interface Length {
  least: number;
  median: number;
  most: number;
}

export interface Figures {
  games: number;
  wins: number;
  /** Their time ran out, and they count for nothing else. */
  unfinished: number;
  won?: Length;
  lost?: Length;
  /** The commonest first, as the deaths are. */
  defeats: [Defeat, number][];
  deaths: [zone: string, count: number][];
}

export const percent = (share: number): number => Math.round(100 * share);

/** The 95% Wilson interval, which is sound for few games and for rates near 0 or 1. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [Math.abs(middle - reach), middle + reach];
}

function counted<T>(things: readonly T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const thing of things) counts.set(thing, (counts.get(thing) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

function lengthOf(games: readonly TrialGame[]): Length | undefined {
  const rounds = games.map((game) => game.rounds).sort((one, other) => one - other);
  const median = rounds[(rounds.length - 1) >> 1];
  if (median === undefined) return undefined;
  return { least: Math.min(...rounds), median, most: Math.max(...rounds) };
}

export function figuresOf(all: readonly TrialGame[]): Figures {
  const games = all.filter(({ ending }) => ending);
  const won = games.filter(({ ending }) => ending === "goals");
  const lost = games.filter(({ ending }) => ending !== "goals");
  return {
    games: games.length,
    wins: won.length,
    unfinished: all.length - games.length,
    won: lengthOf(won),
    lost: lengthOf(lost),
    defeats: counted(lost.map(({ ending }) => ending as Defeat)),
    deaths: counted(games.flatMap(({ deaths }) => deaths)),
  };
}
