import type { BoardView, SurvivorView, ZoneView } from "../../protocol/types";
import { drawFloorplan, type Place } from "./floorplan";

const zone = (number: number, kind: ZoneView["kind"], ...cells: [number, number][]): ZoneView => ({
  number,
  kind,
  cells: cells.map(([x, y]) => ({ x, y })),
});

/**
 * For tests. The vault V has a hatch in each room.
 *
 *     +---+---+---+
 *     | A   A | a
 *     +   +---+   +
 *     | A D b   c
 *     +   +---+   +
 *     | B |     d
 *     +---+
 */
export const HAMLET: BoardView = {
  width: 3,
  height: 3,
  start: "b",
  zones: {
    A: zone(1, "room", [0, 0], [1, 0], [0, 1]),
    a: zone(2, "street", [2, 0]),
    b: zone(3, "street", [1, 1]),
    c: zone(4, "street", [2, 1]),
    B: zone(5, "room", [0, 2]),
    d: zone(6, "street", [2, 2]),
    V: { ...zone(7, "vault"), color: "yellow" },
  },
  walls: [
    { x: 2, y: 0, side: "west" },
    { x: 1, y: 1, side: "north" },
  ],
  doors: {
    front: { zones: ["A", "b"], edges: [{ x: 1, y: 1, side: "west" }] },
    upper: { zones: ["A", "V"], edges: [] },
    lower: { zones: ["B", "V"], edges: [] },
  },
};

export const PLAN = drawFloorplan(HAMLET);

export function placeOf(id: string): Place {
  const place = PLAN.places[id];
  if (!place) throw new Error(`The hamlet has no Zone ${id}`);
  return place;
}

export function survivorIn(zone: string, status: SurvivorView["status"] = "waiting"): SurvivorView {
  return {
    zone,
    status,
    player: 0,
    wounds: 0,
    xp: 0,
    level: "blue",
    skills: [],
    conditions: [],
    gear: {},
  };
}
