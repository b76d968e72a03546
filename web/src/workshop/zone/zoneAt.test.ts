import { expect, test } from "vitest";
import { blankDraft, type Draft } from "../draft";
import type { Path } from "../spotlight";
import { zoneAt } from "./zoneAt";

const draft: Draft = {
  ...blankDraft("black-plague"),
  start: "h",
  spawns: [{ at: "a" }, { at: "k" }],
  objectives: [{ at: "M" }],
  locks: [{ between: ["d", "e"], key: "blue" }],
  loot: { V: ["artifact"] },
  zombies: { a: { walker: 1 }, d: { fatty: 99 } },
};
const faults = [{ id: "too-few-miniatures", sentence: "", path: ["zombies"], zones: ["d"] }];

test.each<[Path, string | undefined]>([
  [["spawns", 1, "color"], "k"],
  [["objectives", 0], "M"],
  [["locks", 0], "d"],
  [["zombies", "a", "walker"], "a"],
  [["zombies"], "d"],
  [["loot"], "V"],
  [["spawns"], undefined],
  [["start"], undefined],
  [["hidden"], undefined],
])("%j is mended in the fields of %s", (path, zone) => {
  expect(zoneAt(path, draft, faults)).toBe(zone);
});
