import { expect, test } from "vitest";
import type { Event } from "../protocol/types";
import { cuesOf } from "./cues";

test("a shot is drawn, each kind that it kills is counted, and the rest has no picture", () => {
  const events: Event[] = [
    { event: "attacked", who: "silas", kind: "ranged", card: "longbow", at: "b", dual: false },
    { event: "killed", who: "silas", zone: "b", zombies: { walker: 2, runner: 1 } },
    { event: "turn-ended", who: "silas" },
  ];
  expect(cuesOf(events, true)).toMatchObject([
    { cue: "shot", who: "silas", zone: "b" },
    { cue: "kill", kind: "walker", count: 2 },
    { cue: "kill", kind: "runner", count: 1 },
  ]);
});

test("a film turns cards over, and a board that has jumped points out the marches instead", () => {
  const events: Event[] = [
    {
      event: "zombies-moved",
      marches: [{ kind: "runner", count: 1, added: 0, origin: "a", to: "b" }],
    },
    { event: "zombie-card-drawn", zone: "a", card: 1, level: "blue", effect: "nothing" },
  ];
  expect(cuesOf(events, true)).toMatchObject([{ cue: "card", zone: "a" }]);
  expect(cuesOf(events, false)).toMatchObject([{ cue: "march", from: "a", zone: "b" }]);
});
