import { expect, test } from "vitest";
import { CARD_IDS, SURVIVOR_IDS, ZOMBIE_KINDS } from "../protocol/ids";
import { CARDS } from "./cards";
import { SURVIVORS } from "./survivors";
import { ZOMBIES } from "./zombies";

const distinct = (values: unknown[]) => new Set(values.filter(Boolean)).size;

test("every card has a picture of its own", () => {
  expect(distinct(CARD_IDS.map((card) => CARDS[card]?.Picture))).toBe(CARD_IDS.length);
});

test("every kind of Zombie has a figure of its own", () => {
  expect(distinct(ZOMBIE_KINDS.map((kind) => ZOMBIES[kind]?.Figure))).toBe(ZOMBIE_KINDS.length);
});

test("every Survivor has a face and a colour of their own", () => {
  expect(distinct(SURVIVOR_IDS.map((who) => SURVIVORS[who]?.Face))).toBe(SURVIVOR_IDS.length);
  expect(distinct(SURVIVOR_IDS.map((who) => SURVIVORS[who]?.color))).toBe(SURVIVOR_IDS.length);
});
