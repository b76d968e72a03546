/** Trial games, asked for one by one, so that a request that is dropped stops its game. */

import { useMemo } from "react";
import { create } from "zustand";
import type { Trouble } from "../../connection/api";
import type { TrialGame } from "../../protocol/types";
import { currentDraft, type Draft, useDraft } from "../draft";
import { passes, rest, workshop } from "../requests";
import { useSpotlight } from "../spotlight";
import { figuresOf } from "./figures";

export const BATCH = 10;
export const MOST_GAMES = 100;
const AT_ONCE = 2;
/** Each has cost the server its whole time limit, and the next would too. */
const MOST_UNFINISHED = 2;

interface Trials {
  /** The draft that was played. */
  of?: Draft;
  /** By seed. Every draft gets the same seeds. */
  games: Readonly<Record<number, TrialGame>>;
  wanted: number;
  running?: AbortController;
  trouble?: Trouble;
}

export const useTrials = create<Trials>(() => ({ games: {}, wanted: 0 }));

const UNPLAYED = ["name", "briefing", "number", "difficulty", "minutes", "next", "looks"];

function playedPart(draft: Draft): string {
  const played = Object.entries(draft).filter(([key]) => !UNPLAYED.includes(key));
  return JSON.stringify(played.sort(([one], [other]) => one.localeCompare(other)));
}

/** Words and scenery change no game. */
export const playsAlike = (one: Draft, other: Draft): boolean =>
  playedPart(one) === playedPart(other);

export function stopTrials(trouble?: Trouble): void {
  useTrials.getState().running?.abort();
  useTrials.setState({ running: undefined, trouble });
}

/** Adds a batch to the games of this draft, or begins afresh with another. */
export async function runTrials(): Promise<void> {
  stopTrials();
  const [draft, before, running] = [currentDraft(), useTrials.getState(), new AbortController()];
  const games = before.of && playsAlike(before.of, draft) ? before.games : {};
  const played = Object.keys(games).length;
  const seeds = [...Array(MOST_GAMES).keys()].filter((seed) => !games[seed]).slice(0, BATCH);
  useTrials.setState({ of: draft, games, wanted: played + seeds.length, running });
  let unfinished = 0;

  async function playOn(): Promise<void> {
    for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
      const game = await play(draft, seed, running.signal);
      if (!game) return;
      useTrials.setState((now) => ({ games: { ...now.games, [seed]: game }, trouble: undefined }));
      if (!game.ending && ++unfinished >= MOST_UNFINISHED) return stopTrials();
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
  if (!running.signal.aborted) stopTrials();
}

/** Waits out a busy server. Answers nothing once the trials have been stopped. */
async function play(draft: Draft, seed: number, signal: AbortSignal) {
  for (let failures = 0; !signal.aborted; failures++) {
    const outcome = await workshop.trial(draft, seed, signal);
    if (signal.aborted) break;
    if (outcome.ok) return outcome.value;
    if (passes(outcome.reason)) {
      useTrials.setState({ trouble: outcome.reason });
      await rest(failures);
    } else stopTrials(outcome.reason);
  }
  return undefined;
}

/** For the map, while the trials are looked at and the Zones are still those that were played. */
export function useDeaths(): Record<string, number> | null {
  const { of, games } = useTrials();
  const samePlan = useDraft((draft) => draft.plan) === of?.plan;
  const shown = useSpotlight(({ tab }) => tab === "trials") && samePlan;
  return useMemo(
    () => (shown ? Object.fromEntries(figuresOf(Object.values(games)).deaths) : null),
    [shown, games],
  );
}
