import { expect, test } from "vitest";
import { type Language, startI18n } from "../i18n";
import type { Event } from "../protocol/types";
import { box, view } from "../table/samples";
import { linesOf } from "./lines";

async function told(language: Language, event: Event): Promise<string[]> {
  await startI18n(language);
  return linesOf(event, { ...view, box }).map(({ text }) => text);
}

test.each([
  [1, "В зоне 2 появляется 1 ходок"],
  [3, "В зоне 2 появляются 3 ходока"],
  [8, "В зоне 2 появляются 8 ходоков"],
  [21, "В зоне 2 появляется 21 ходок"],
])("Russian agrees with %i Walkers", async (count, sentence) => {
  expect(await told("ru", { event: "spawned", zone: "b", kind: "walker", count })).toEqual([
    sentence,
  ]);
});

test("Zombies that go the same way share a line", async () => {
  const marches = [
    { kind: "walker", count: 2, origin: "b", to: "a", added: 0 },
    { kind: "walker", count: 1, origin: "b", to: "C", added: 1 },
    { kind: "fatty", count: 1, origin: "b", to: "a", added: 0 },
  ];
  expect(await told("en", { event: "zombies-moved", marches })).toEqual([
    "2 Walkers and 1 Fatty go from Zone 2 to 1",
    "1 Walker goes from Zone 2 to 3",
    "One more joins, to even out the split",
  ]);
});

test("a gift is not told as a trade", async () => {
  const gift: Event = {
    event: "traded",
    who: "ann",
    partner: "silas",
    given: [],
    taken: ["dagger"],
  };
  expect(await told("en", gift)).toEqual(["<who/> takes Dagger from <other/>"]);
});
