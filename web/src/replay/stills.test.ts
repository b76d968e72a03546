import { expect, test } from "vitest";
import { roundAfter, roundBefore, stillsOf } from "./stills";

const stills = stillsOf({
  entries: [
    { events: [], patch: { round: 1, noise: {} } },
    { events: [], patch: { noise: { a: 1 } } },
    { events: [], patch: { round: 2, noise: { a: null } } },
    { events: [], patch: { noise: { b: 1 } } },
    { events: [{ event: "rewound", round: 2 }], patch: { noise: { b: null } } },
    { events: [], patch: { noise: { c: 1 } } },
  ],
});

test("each still keeps its own view", () => {
  expect(stills.map(({ view }) => Object.keys(view.noise).join())).toEqual([
    "",
    "a",
    "",
    "b",
    "",
    "c",
  ]);
});

test("a step by round stops where one begins, at a rewind, and at both ends", () => {
  expect(stills.map((_, at) => roundAfter(stills, at))).toEqual([2, 2, 4, 4, 5, 5]);
  expect(stills.map((_, at) => roundBefore(stills, at))).toEqual([0, 0, 0, 2, 2, 4]);
});
