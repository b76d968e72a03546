import { expect, test } from "vitest";
import { versionsIn } from "./keeping";
import { MILL } from "./map/model/fixtures";

const origin = { x: -2, y: 1 };
const kept = (changes: object) =>
  JSON.stringify([{ draft: { ...MILL.draft, ...changes }, origin }]);

test("a kept draft comes back, faults and all", () => {
  expect(versionsIn(kept({ start: "nowhere" }))).toEqual([
    { draft: { ...MILL.draft, start: "nowhere" }, origin },
  ]);
});

test.each([
  kept({}).slice(0, -9),
  "null",
  "[7]",
  kept({ rules: "chess" }),
  kept({ plan: 3 }),
  kept({ name: null }),
  kept({ spawns: "a" }),
])("a damaged one is not opened (%#)", (text) => {
  expect(versionsIn(text)).toEqual([]);
});
