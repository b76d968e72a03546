import { expect, test } from "vitest";
import { drawFloorplan } from "../../../board/geometry/floorplan";
import type { Commission } from "../../../board/scenery/commission";
import type { ZoneView } from "../../../protocol/types";
import { range } from "../model/grid";
import { cutOut, linesUp, retouch } from "./retouching";

type Zones = Record<string, ZoneView>;

const street = (x: number, y: number): ZoneView => ({
  number: 1,
  kind: "street",
  cells: [{ x, y }],
});
/** Nine by six, with names such as `s42` for the column and the row. */
const SQUARE: Zones = Object.fromEntries(
  range(9).flatMap((x) => range(6).map((y) => [`s${x}${y}`, street(x, y)])),
);

function order(zones: Zones, exit?: string): Commission {
  const plan = drawFloorplan({ zones, doors: {}, walls: [], exit });
  return { subject: "town", plan, theme: "city", night: false, pixels: 1 };
}

test("a change that does not show is not painted", () => {
  const renumbered = { ...SQUARE, s42: { ...street(4, 2), number: 7, dark: false } };
  expect(retouch(order(SQUARE), order(renumbered))).toBeUndefined();
});

test("a patch takes in the Zone that changed and a cell all round, with a hem", () => {
  const detail = { x: 288, y: 88, width: 324, height: 324 };
  const park = { ...SQUARE, s42: { ...street(4, 2), look: "park" } };
  expect(retouch(order(SQUARE), order(park))?.detail).toEqual(detail);
  expect(retouch(order(SQUARE), order(SQUARE, "s42"))?.detail).toEqual(detail);
});

test("what was erased is patched, though the board no longer reaches there", () => {
  const { detail } = retouch(order({ ...SQUARE, far: street(12, 2) }), order(SQUARE)) ?? {};
  expect(detail).toEqual({ x: 1088, y: 88, width: 324, height: 324 });
});

test("growing to the west is patched too, but unlike the east does not line up", () => {
  const west = order({ ...SQUARE, west: street(-1, 2) });
  expect(retouch(order(SQUARE), west)?.detail).toEqual({ x: -212, y: 88, width: 424, height: 324 });
  expect(linesUp(order(SQUARE), west)).toBe(false);
  expect(linesUp(order(SQUARE), order({ ...SQUARE, east: street(9, 2) }))).toBe(true);
});

test("dusk and changes far apart need a whole picture", () => {
  const dusk = { ...order(SQUARE), night: true };
  const scattered = order({ ...SQUARE, s00: { ...street(0, 0), look: "park" } }, "s85");
  for (const now of [dusk, scattered]) expect(retouch(order(SQUARE), now)).toBe(now);
});

test("where patches overlap a hole is cut once, since a second cut would fill it", () => {
  const patch = { x: 88, y: -12, width: 124, height: 124 };
  expect(cutOut({ x: -12, y: -12, width: 324, height: 124 }, [patch, patch])).toBe(
    'path(evenodd, "M0 0h324v124h-324ZM112 12h100v100h-100Z")',
  );
});
