import { describe, expect, test } from "vitest";
import { placeOf } from "../geometry/fixtures";
import { around, contains, middle, overlaps } from "../geometry/shapes";
import { Chance, times } from "./chance";
import { furnish } from "./furnish";
import { THEMES } from "./themes";
import { VILLAGE } from "./village";

const LOOKS = Object.values(THEMES).flatMap(({ named, vault, ordinary }) => [
  ...Object.entries({ ...named, vault }),
  ...ordinary.map((look, index) => [`ordinary ${index}`, look] as const),
]);
const room = placeOf("A");

describe.each(LOOKS)("the look %s", (_, look) => {
  const furnishings = times(12, (seed) =>
    furnish(room, look, new Chance(seed)).map(({ footprint }) => footprint),
  );

  test("furnishes a room, within its cells and with no prop on another", () => {
    for (const props of furnishings) {
      expect(props.length).toBeGreaterThan(3);
      expect(props.filter((a) => !room.cells.some((cell) => contains(cell, a)))).toEqual([]);
      expect(props.filter((a) => props.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }
  });

  test("leaves the middle, the door, the arch and the hatch clear", () => {
    const clear = [
      around(middle(room.main), 30),
      around({ x: 100, y: 150 }, 40),
      around({ x: 50, y: 200 }, 40),
      ...room.hatches.map(({ rect }) => rect),
    ];
    expect(furnishings.flat().filter((prop) => clear.some((spot) => overlaps(spot, prop)))).toEqual(
      [],
    );
  });
});

test("the seed alone decides the furniture", () => {
  const furnished = (seed: string) => furnish(room, VILLAGE.vault, new Chance(seed));
  expect(furnished("famine")).toEqual(furnished("famine"));
  expect(furnished("famine")).not.toEqual(furnished("dead-trail"));
});
