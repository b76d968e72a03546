import { beforeAll, expect, test } from "vitest";
import { startI18n } from "../../i18n";
import type { View } from "../../protocol/types";
import { HAMLET, PLAN, placeOf, survivorIn } from "../geometry/fixtures";
import type { Facing } from "../geometry/shapes";
import { footholdIn, stepFrom, turnPage } from "./compass";
import { readoutOf, titleOf } from "./readout";

beforeAll(() => startI18n("en"));

const walk = (zone: string, ...facings: Facing[]) =>
  facings.reduce((from, facing) => stepFrom(PLAN, from, facing), footholdIn(placeOf(zone))).zone;

test("an arrow leads to the next Zone that way, and nowhere from the edge", () => {
  expect(walk("b", "east")).toBe("c");
  expect(walk("A", "east")).toBe("a");
  expect(walk("A", "south")).toBe("B");
  expect(walk("B", "west")).toBe("B");
});

test("a walk through a large room keeps to its lane", () => {
  expect(walk("b", "west", "east")).toBe("b");
});

test("the vault is reached from the side that it lies on", () => {
  expect(walk("c", "east")).toBe("V");
});

test("the numbers lead round through every Zone", () => {
  expect(turnPage(PLAN, footholdIn(placeOf("V")), 1).zone).toBe("A");
  expect(turnPage(PLAN, footholdIn(placeOf("A")), -1).zone).toBe("V");
});

test("a Zone reads out who and what is in it, and its ways out but not its walls", () => {
  const view = {
    board: HAMLET,
    open_doors: ["upper"],
    locked_doors: [],
    unopened: [],
    goals: [],
    spawns: [{ zone: "A", color: "blue", active: false }],
  } as unknown as View;
  const survivor = { ...survivorIn("A"), wounds: 2 };
  expect(titleOf(placeOf("b"), view)).toBe("Zone 3, street, Start");
  expect(
    readoutOf(placeOf("A"), view, [
      { type: "survivor", who: "ann", survivor, named: true },
      { type: "zombies", kind: "walker", count: 3 },
      { type: "noise", count: 2, loudest: false },
    ]),
  ).toEqual([
    "Ann (2 Wounds)",
    "3 Walkers",
    "Noise tokens: 2",
    "The blue Spawn token, dormant",
    "Ways out: east to 3, by a closed door; south to 5; down to 7, by an open door",
  ]);
});
