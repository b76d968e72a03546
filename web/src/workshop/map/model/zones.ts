/** Changes to which cells make which Zone. */

import { own } from "../../../app/own";
import { type Cell, cellsBeside, type Edge, edgeAt, edgesOf, pieces, sideOf, xy } from "./grid";
import {
  borderAt,
  cellsOf,
  type Ground,
  isDoor,
  isZoneName,
  type Plan,
  usualBorder,
  type ZoneId,
  zoneKind,
  zonesBeside,
} from "./plan";
import { follow } from "./references";
import { checkSize, namer, namesIn, Refusal, redraw, type Sketch } from "./sketch";

/** Gives these cells to these Zones, with the usual borders. Doors stay where they can. */
function repaint(sketch: Sketch, painted: ReadonlyMap<Cell, ZoneId>): Sketch {
  const { plan } = sketch;
  const changed = [...painted.keys()].filter((cell) => plan.cells.get(cell) !== painted.get(cell));
  if (!changed.length) return sketch;
  const cells = new Map([...plan.cells, ...painted]);
  const borders = new Map(plan.borders);
  for (const edge of changed.flatMap(edgesOf)) {
    if (!isDoor(borderAt(plan, edge))) borders.set(edge, usualBorder({ cells }, edge));
  }
  const heirs = new Map(changed.map((cell) => [plan.cells.get(cell) ?? "", painted.get(cell)]));
  return redraw(sketch, { cells, borders }, { heirs });
}

/** Each new cell is a Zone of its own. */
export function paintStreets(sketch: Sketch, cells: readonly Cell[]): Sketch {
  checkSize(cells);
  const fresh = namer(sketch);
  const isStreet = (zone?: ZoneId) => zone !== undefined && zoneKind(zone) === "street";
  const unpaved = cells.filter((cell) => !isStreet(sketch.plan.cells.get(cell)));
  return repaint(sketch, new Map(unpaved.map((cell) => [cell, fresh("street")])));
}

/** One room: a new one, or more of the room that the first cell is in. */
export function paintRoom(sketch: Sketch, cells: readonly Cell[]): Sketch {
  const begun = cells[0] && sketch.plan.cells.get(cells[0]);
  const room = begun && zoneKind(begun) === "room" ? begun : namer(sketch)("room");
  return repaint(sketch, new Map(cells.map((cell) => [cell, room])));
}

export function erase(sketch: Sketch, gone: readonly Cell[]): Sketch {
  const cells = new Map(sketch.plan.cells);
  return gone.filter((cell) => cells.delete(cell)).length
    ? redraw(sketch, { ...sketch.plan, cells })
    : sketch;
}

function renamed({ cells }: Plan, zones: readonly ZoneId[], name: ZoneId): Map<Cell, ZoneId> {
  return new Map([...cells].map(([cell, zone]) => [cell, zones.includes(zone) ? name : zone]));
}

/** The Zones of these cells become the first of them. */
export function join(sketch: Sketch, touched: readonly Cell[]): Sketch {
  const { plan } = sketch;
  const zones = [...new Set(touched.flatMap((cell) => plan.cells.get(cell) ?? []))];
  const [first] = zones;
  if (!first || zones.length < 2) return sketch;
  if (zones.some((zone) => zoneKind(zone) !== zoneKind(first))) throw new Refusal("mixedKinds");
  const all = zones.flatMap((zone) => cellsOf(plan, zone));
  const reached =
    pieces(all).find((piece) => piece.some((cell) => plan.cells.get(cell) === first)) ?? [];
  const joined = [...new Set(reached.flatMap((cell) => plan.cells.get(cell) ?? []))];
  const cells = renamed(plan, joined, first);
  const isInner = (edge: Edge) => zonesBeside({ cells }, edge).every((zone) => zone === first);
  const borders = new Map([...plan.borders].filter(([edge]) => !isInner(edge)));
  return redraw(
    sketch,
    { cells, borders },
    { heirs: new Map(joined.map((zone) => [zone, first])) },
  );
}

/** The straight line through an edge, from one side of its Zone to the other. None if it lies in no Zone. */
export function lineThrough(plan: Plan, edge: Edge): Edge[] {
  const [zone, other] = zonesBeside(plan, edge);
  if (!zone || zone !== other) return [];
  const [{ x, y }, side] = [xy(edge), sideOf(edge)];
  const along = (by: number) =>
    side === "north" ? edgeAt(x + by, y, side) : edgeAt(x, y + by, side);
  const isInner = (each: Edge) => zonesBeside(plan, each).every((beside) => beside === zone);
  const line = [edge];
  for (const way of [-1, 1]) for (let by = way; isInner(along(by)); by += way) line.push(along(by));
  const cells = cellsOf(plan, zone);
  if (pieces(cells, (each) => line.includes(each)).length > 1) return line;
  // A ring has to be cut on both its sides, and what lies on either hand then falls apart.
  const axis = side === "north" ? "y" : "x";
  return cells
    .flatMap(edgesOf)
    .filter((each) => sideOf(each) === side && xy(each)[axis] === xy(edge)[axis] && isInner(each));
}

/** Cuts Zones in two along the lines through these edges, and leaves the way open. */
export function split(sketch: Sketch, edges: readonly Edge[]): Sketch {
  const line = new Set(edges.flatMap((edge) => lineThrough(sketch.plan, edge)));
  if (!line.size) throw new Refusal("nothingToSplit");
  return redraw(sketch, sketch.plan, { cuts: (edge) => line.has(edge) });
}

export const splitIntoCells = (sketch: Sketch, zone: ZoneId): Sketch =>
  redraw(sketch, sketch.plan, {
    cuts: (edge) => sketch.plan.cells.get(cellsBeside(edge)[0]) === zone,
  });

export function changeKind(sketch: Sketch, zone: ZoneId, kind: Ground): Sketch {
  if (zoneKind(zone) === kind) return sketch;
  const name = namer(sketch)(kind);
  return repaint(sketch, new Map(cellsOf(sketch.plan, zone).map((cell) => [cell, name])));
}

/** The first letter takes the case that the Zone's kind calls for. */
export function spelledFor(zone: ZoneId, typed: string): ZoneId {
  const [first = "", ...rest] = typed.trim().normalize();
  return (zoneKind(zone) === "street" ? first.toLowerCase() : first.toUpperCase()) + rest.join("");
}

export function rename(sketch: Sketch, zone: ZoneId, name: ZoneId): Sketch {
  const { plan, draft } = sketch;
  if (name === zone) return sketch;
  if (namesIn(sketch).has(name)) throw new Refusal("nameTaken");
  if (own(draft.vaults, zone)) {
    if (!/^\p{L}[\p{L}\p{N}-]{0,23}$/u.test(name)) throw new Refusal("badVaultName");
    return { plan, draft: follow(draft, (each) => (each === zone ? name : each)) };
  }
  if (!isZoneName(name) || zoneKind(name) !== zoneKind(zone)) throw new Refusal("badName");
  return redraw(
    sketch,
    { ...plan, cells: renamed(plan, [zone], name) },
    { heirs: new Map([[zone, name]]) },
  );
}

/** A Zone of the plan, a vault, or a name that is nowhere on the map. */
export function removeZone(sketch: Sketch, zone: ZoneId): Sketch {
  const { plan, draft } = erase(sketch, cellsOf(sketch.plan, zone));
  return { plan, draft: follow(draft, (each) => (each === zone ? undefined : each)) };
}
