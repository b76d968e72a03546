import { beforeAll, expect, test } from "vitest";
import { startI18n } from "../i18n";
import type { Event } from "../protocol/types";
import { box, view } from "../table/samples";
import { digestOf } from "./digest";
import { passageOf } from "./lines";

const linesFor = (...events: Event[]) => passageOf(events, { ...view, box });
const spawned: Event = { event: "spawned", zone: "b", kind: "walker", count: 3 };

beforeAll(() => startI18n("en"));

test("a few lines are read in full", () => {
  expect(digestOf(linesFor(spawned, { event: "round-began", round: 2, first_player: 0 }))).toBe(
    "3 Walkers rise in Zone 2. Round 2.",
  );
});

test("of a horde's turn, only what cannot be missed is read", () => {
  const lines = linesFor(...Array<Event>(12).fill(spawned), {
    event: "died",
    who: "ann",
    zone: "b",
  });
  expect(digestOf(lines)).toBe("Ann dies in Zone 2. 12 more lines are in the chronicle.");
});

test("a march says why it was made", () => {
  const [line] = linesFor({
    event: "zombies-moved",
    marches: [{ kind: "walker", origin: "a", to: "b", count: 1, added: 0 }],
    motives: [{ origin: "a", cause: "sight", goals: ["b"], who: ["ann"] }],
  } as Event);
  expect(line?.why).toContain("Ann");
});

test("an extra activation names its cause", () => {
  const [line] = linesFor({ event: "extra-activation", kind: "walker", cause: "card" });
  expect(line?.why).toBe("An Extra Activation card was drawn.");
});
