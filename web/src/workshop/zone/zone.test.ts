import { expect, test } from "vitest";
import type { Fault } from "../../protocol/types";
import { blankDraft, type Draft } from "../draft";
import { sketchOf } from "../map/model/sketch";
import type { Path } from "../spotlight";
import { strayRemoval } from "./removal";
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

test.each<[Omit<Fault, "sentence">, Partial<Draft>]>([
  [
    { id: "no-such-door", path: ["locks", 0], params: { one: "e", other: "d" } },
    { locks: undefined },
  ],
  [
    { id: "unknown", path: ["zombies", "d"], params: { what: "zone", name: "d" } },
    { locks: undefined, zombies: { a: { walker: 1 } } },
  ],
])("what has no place on the map is discarded from the list of all Zones: %j", (found, rest) => {
  const fault = { ...found, sentence: "" };
  expect(zoneAt(fault.path ?? [], draft, [fault])).toBeUndefined();
  const mended = strayRemoval(fault)?.(sketchOf({ draft, origin: { x: 0, y: 0 } }));
  expect(mended?.draft).toEqual({ ...draft, ...rest });
});
