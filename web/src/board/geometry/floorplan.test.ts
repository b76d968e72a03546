import { describe, expect, test } from "vitest";
import type { BoardView } from "../../protocol/types";
import { HAMLET, PLAN, placeOf } from "./fixtures";
import { drawFloorplan } from "./floorplan";
import { bracketsOf, cornersOf } from "./outline";
import { contains, enclose, overlaps } from "./shapes";

const bordersOf = (id: string) => placeOf(id).sides.map((side) => side.border);

describe("a floorplan", () => {
  test("tells each kind of border, clockwise from the north", () => {
    expect(bordersOf("b")).toEqual(["wall", "open", "rim", "door"]);
    expect(bordersOf("B")).toEqual(["arch", "wall", "wall", "wall"]);
    expect(bordersOf("A").slice(0, 4)).toEqual(["wall", "inside", "inside", "wall"]);
  });

  test("gives a bent Zone a main rectangle of its own cells", () => {
    expect(placeOf("A").main).toEqual({ x: 0, y: 0, width: 200, height: 100 });
  });

  test("lays out a room as large as the largest board", () => {
    const cells = Array.from({ length: 1600 }, (_, n) => ({ x: n % 40, y: Math.floor(n / 40) }));
    const zones = { H: { number: 1, kind: "room" as const, cells: cells.slice(1) } };
    const { places } = drawFloorplan({ zones, walls: [], doors: {} });
    expect(places.H?.main).toEqual({ x: 100, y: 0, width: 3900, height: 4000 });
  });

  test("keeps tokens further from a door than from an open street", () => {
    expect(placeOf("b").floor).toEqual({ x: 109, y: 107, width: 88, height: 90 });
  });

  test("pairs each hatch with stairs in its vault, in the vault's colour", () => {
    expect(placeOf("B").hatches).toMatchObject([{ door: "lower", to: "V", color: "yellow" }]);
    expect(placeOf("V").hatches).toMatchObject([
      { door: "upper", to: "A", color: "yellow" },
      { door: "lower", to: "B", color: "yellow" },
    ]);
  });

  test("sets a hatch against a blank wall", () => {
    const doors = {
      ...HAMLET.doors,
      back: { zones: ["A", "a"], edges: [{ x: 2, y: 0, side: "west" as const }] },
    };
    const hatchAt = (board: BoardView) => drawFloorplan(board).places.A?.hatches[0]?.rect.x;
    expect(hatchAt(HAMLET)).toBeGreaterThan(100);
    expect(hatchAt({ ...HAMLET, doors })).toBeLessThan(100);
  });

  test.each([
    { width: 3, height: 3, axis: "x" },
    { width: 6, height: 3, axis: "y" },
  ] as const)("sets two vaults apart, beyond $axis of a $width by $height board", (shape) => {
    const zones: BoardView["zones"] = {
      ...HAMLET.zones,
      d: { number: 6, kind: "street", cells: [{ x: shape.width - 1, y: shape.height - 1 }] },
      W: { number: 8, kind: "vault", cells: [] },
    };
    const { places, bounds } = drawFloorplan({ ...HAMLET, zones });
    const vaults = Object.values(places).filter((place) => place.kind === "vault");
    expect(vaults).toHaveLength(2);
    for (const { main } of vaults) {
      expect(main[shape.axis]).toBeGreaterThan(300);
      expect(contains(bounds, main)).toBe(true);
      expect(vaults.filter((other) => overlaps(other.main, main))).toHaveLength(1);
    }
  });

  test("is bounded round every cell", () => {
    const cells = Object.values(PLAN.places).flatMap((place) => place.cells);
    expect(contains(PLAN.bounds, enclose(cells))).toBe(true);
  });
});

describe("an outline", () => {
  test("follows a bent Zone, drawn in at every corner", () => {
    const loops = cornersOf(placeOf("A"), 10);
    expect(loops.map((loop) => loop.map(({ at }) => [at.x, at.y]))).toEqual([
      [
        [190, 10],
        [190, 90],
        [90, 90],
        [90, 190],
        [10, 190],
        [10, 10],
      ],
    ]);
  });

  test("has brackets at the outer corners only", () => {
    expect(bracketsOf(placeOf("A"), 10, 5).match(/M/g)).toHaveLength(5);
  });

  test("goes round the hole of a ring as well", () => {
    const cells = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => ({ x, y }))).toSpliced(4, 1);
    const zones = { r: { number: 1, kind: "street" as const, cells } };
    const [ring] = Object.values(drawFloorplan({ ...HAMLET, zones, doors: {} }).places);
    const loops = cornersOf({ sides: ring?.sides ?? [] }, 10);
    expect(loops.map((loop) => enclose(loop.map(({ at }) => at)).width)).toEqual([280, 120]);
  });
});
