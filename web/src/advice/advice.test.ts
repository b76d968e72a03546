import { beforeAll, expect, test } from "vitest";
import { startI18n } from "../i18n";
import type { ChronicleEntry, Forecast, Motive, View } from "../protocol/types";
import { groupsOf, tollsOf } from "./groups";
import { barsOf } from "./OddsBars";
import { stepsWithin } from "./trial";
import { whyThere } from "./useStory";
import { percent, tollWords, wayWords } from "./words";

beforeAll(() => startI18n("en"));

const zones = Object.fromEntries([..."abcde"].map((id, place) => [id, { number: place + 1 }]));
const view = {
  board: { zones },
  zombies: { a: { walker: 3, runner: 1 }, e: { abomination: 1 } },
} as unknown as View;
const heard = (origin: string): Motive => ({ origin, cause: "noise", goals: ["c"], noise: 2 });

const forecast: Forecast = {
  counsel: "forecast",
  legs: [
    { zombies: { walker: 3, runner: 1 }, motive: heard("a"), to: "b" },
    { zombies: { abomination: 1 }, motive: heard("e"), to: "b", open: "choice" },
    { zombies: { abomination: 1 }, motive: heard("e"), to: "d", open: "choice" },
    { zombies: { runner: 1 }, motive: heard("b"), to: "c", onward: true },
  ],
  assaults: [
    { zone: "d", zombies: { runner: 1 }, wounds: 1 },
    { zone: "d", zombies: { runner: 1 }, wounds: 1, onward: true, saves: true, doomed: ["ann"] },
  ],
};

test("a group goes on only with its own Runners, and a fork is a choice", () => {
  expect(groupsOf(forecast, view).map((group) => wayWords(group, view))).toEqual([
    "To Zone 2, then 3",
    "To Zone 2 or 4",
  ]);
});

test("both Actions' bites in a Zone are told together", () => {
  expect(tollsOf(forecast).map((toll) => tollWords(toll, view))).toEqual([
    "Zone 4: up to 2 Wounds. Ann may die.",
  ]);
});

test("a certain death is told first, then a likely one, then the most Wounds", () => {
  const zombies = { walker: 1 };
  const assaults = [
    { zone: "a", zombies, wounds: 1 },
    { zone: "b", zombies, wounds: 4 },
    { zone: "c", zombies, wounds: 9, saves: true, doomed: ["ann"] },
    { zone: "d", zombies, wounds: 3, doomed: ["silas"] },
  ];
  expect(tollsOf({ ...forecast, assaults }).map(({ zone }) => zone)).toEqual([..."dcba"]);
});

test("what is not certain is never rounded to certainty", () => {
  const chances = [0, 0.001, 0.875, 0.999, 0.1 + 0.2 + 0.7];
  expect(chances.map((chance) => percent(chance))).toEqual(["0%", "<1%", "88%", ">99%", "100%"]);
});

test("a long spread keeps its likeliest bars, and all of its chance", () => {
  expect(barsOf([1, 2, 30, 50, 10, 4, 3], 4)).toEqual([
    { from: 0, to: 1, chance: 3 },
    { from: 2, to: 2, chance: 30 },
    { from: 3, to: 3, chance: 50 },
    { from: 4, to: 6, chance: 17 },
  ]);
});

test("a click of several Moves is dropped whole when one of them no longer fits", () => {
  const noise = { do: "noise" } as const;
  expect(stepsWithin([[noise], [noise, noise], [noise]], 2)).toEqual([[noise]]);
});

test("a group's story is of the last Activation only", () => {
  const march = (to: string) => ({
    event: "zombies-moved",
    marches: [{ kind: "walker", count: 1, origin: "a", to, added: 0 }],
    motives: [heard("a")],
  });
  const began = { event: "phase-began", phase: "activation" };
  const chronicle = [{ events: [began, march("b"), began, march("d")] }] as ChronicleEntry[];
  expect([whyThere(chronicle, "b"), whyThere(chronicle, "d")]).toEqual([[], [heard("a")]]);
});
