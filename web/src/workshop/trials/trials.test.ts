import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Outcome } from "../../connection/api";
import type { TrialGame } from "../../protocol/types";
import { blankDraft, edit, replaceDraft } from "../draft";
import { workshop } from "../requests";
import { figuresOf, interval, percent } from "./figures";
import { runTrials, stopTrials, useTrials } from "./trials";

const WON: TrialGame = { rounds: 5, deaths: [], ending: "goals" };
const seedsPlayed = () => Object.keys(useTrials.getState().games).map(Number);
const upTo = (count: number) => [...Array(count).keys()];

function serverAnswers(answer: (seed: number) => Outcome<TrialGame>) {
  return vi.spyOn(workshop, "trial").mockImplementation(async (_, seed) => answer(seed));
}

beforeEach(() => {
  replaceDraft(blankDraft("black-plague"));
  useTrials.setState({ games: {}, wanted: 0 }, true);
});
afterEach(() => vi.restoreAllMocks());

test("the interval is the one in the balance table", () => {
  expect(interval(9, 30).map(percent)).toEqual([17, 48]);
  expect(interval(30, 30).map(percent)).toEqual([89, 100]);
});

test("games are summed up, less those that were not finished", () => {
  const figures = figuresOf([
    { ...WON, rounds: 12, deaths: ["a"] },
    { ...WON, rounds: 9 },
    { rounds: 3, deaths: ["B", "B"], ending: "death" },
    { rounds: 0, deaths: [] },
  ]);
  expect(figures).toEqual({
    games: 3,
    wins: 2,
    unfinished: 1,
    won: { least: 9, median: 9, most: 12 },
    lost: { least: 3, median: 3, most: 3 },
    defeats: [["death", 1]],
    deaths: [
      ["B", 2],
      ["a", 1],
    ],
  });
});

test("a second run adds to the first, unless the quest now plays otherwise", async () => {
  serverAnswers(() => ({ ok: true, value: WON }));
  await runTrials();
  edit((draft) => ({ ...draft, name: { en: "Renamed" } }));
  await runTrials();
  expect(seedsPlayed()).toEqual(upTo(20));
  edit((draft) => ({ ...draft, objective_xp: 9 }));
  await runTrials();
  expect(seedsPlayed()).toEqual(upTo(10));
  expect(useTrials.getState().running).toBeUndefined();
});

test("stopping calls off the requests under way, and keeps what was played", async () => {
  const trial = serverAnswers((seed) => {
    if (seed === 4) stopTrials();
    return { ok: true, value: WON };
  });
  await runTrials();
  expect(seedsPlayed().slice(0, 3)).toEqual([0, 1, 2]);
  expect(trial).toHaveBeenCalledTimes(5);
  expect(trial.mock.lastCall?.[2].aborted).toBe(true);
});

test("a busy server is waited for, and a broken one is reported", async () => {
  serverAnswers(() => ({ ok: true, value: WON })).mockResolvedValueOnce({
    ok: false,
    reason: "too-fast",
  });
  await runTrials();
  expect(seedsPlayed()).toEqual(upTo(10));
  serverAnswers(() => ({ ok: false, reason: "fault" }));
  await runTrials();
  expect(useTrials.getState()).toMatchObject({ trouble: "fault", running: undefined });
});

test("a quest whose games run out of time is given up early", async () => {
  serverAnswers(() => ({ ok: true, value: { rounds: 0, deaths: [] } }));
  await runTrials();
  expect(seedsPlayed()).toEqual([0, 1]);
});
