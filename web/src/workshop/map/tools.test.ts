import { expect, test } from "vitest";
import { layOut } from "../../board/geometry/layout";
import { Chance, times } from "../../board/scenery/chance";
import type { Vocabulary } from "../../protocol/types";
import { MILL } from "./model/fixtures";
import { pieces } from "./model/grid";
import { cellsByZone, isDoor, zonesBeside } from "./model/plan";
import { doorName, mentioned } from "./model/references";
import { namesIn, Refusal, type Sketch, sketchOf, versionOf } from "./model/sketch";
import { rename } from "./model/zones";
import { positionOf, sceneOf } from "./scene";
import { GROUPS, TOOLS, type ToolName, targetOf } from "./tools";

const BOX = {
  zombies: { walker: 35, fatty: 14 },
  cards: { loot: ["apples", "artifact"] },
  companions: ["courier"],
} as unknown as Vocabulary;

/** What the format asks of a plan, and of the keys that name its Zones. */
function expectWellFormed(sketch: Sketch): void {
  const { plan, draft } = sketch;
  expect([...cellsByZone(plan).values()].filter((cells) => pieces(cells).length > 1)).toEqual([]);
  const states = new Map<string, string>();
  for (const [edge, border] of [...plan.borders].filter(([, each]) => isDoor(each))) {
    const zones = zonesBeside(plan, edge);
    expect(new Set(zones.filter(Boolean)).size).toBe(2);
    expect(states.get(doorName(zones)) ?? border).toBe(border);
    states.set(doorName(zones), border);
  }
  const names = namesIn(sketch);
  expect([...mentioned(draft)].filter((zone) => !names.has(zone))).toEqual([]);
  const scene = sceneOf(plan, draft);
  expect(scene.locked_doors).toHaveLength(draft.locks?.length ?? 0);
  expect(scene.locked_doors.filter((door) => scene.open_doors.includes(door))).toEqual([]);
}

test.each(times(8, (seed) => seed))("any strokes leave a well-formed map (seed %i)", (seed) => {
  const chance = new Chance(seed);
  let sketch = MILL;
  for (let stroke = 0; stroke < 60; stroke++) {
    const name = chance.pick<ToolName>([
      "door",
      ...GROUPS.ground,
      ...GROUPS.ways,
      ...GROUPS.things,
    ]);
    const [choice = ""] = chance.shuffled(TOOLS[name].choices?.(BOX) ?? []);
    const points = times(chance.pick([1, 2]), () => ({
      x: chance.between(-1, 6),
      y: chance.between(-1, 4),
    }));
    const target = targetOf(sceneOf(sketch.plan, sketch.draft), name, choice, points);
    const act = TOOLS[name][chance.happens(0.15) ? "remove" : "apply"];
    try {
      const changed = act?.(sketch, target, choice) ?? sketch;
      sketch = sketchOf(versionOf(changed));
      expect([...sketch.plan.cells].sort()).toEqual([...changed.plan.cells].sort());
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
    }
    expectWellFormed(sketch);
  }
});

test("a vault may have any name", () => {
  const { plan, draft } = rename(MILL, "V", "constructor");
  const { floorplan } = sceneOf(plan, draft);
  const stood = floorplan && layOut(floorplan, positionOf({ ...draft, loot: {} }, BOX)).pieces;
  expect(stood?.filter(({ zone }) => zone === "constructor")).toEqual([]);
});

test("doors have the names that the checker lights them by", () => {
  const { board, locked_doors, open_doors } = sceneOf(MILL.plan, MILL.draft);
  expect(Object.keys(board.doors).sort()).toEqual(["N-V", "N-g", "R-V", "R-k", "b-M", "d-e"]);
  expect([locked_doors, open_doors]).toEqual([["d-e", "R-V"], ["R-k"]]);
});
