/** The drawing of a board, as docs/quest-format.md gives it. */

import {
  boxAround,
  type Cell,
  cellAt,
  cellsBeside,
  type Edge,
  edgeAt,
  edgesOf,
  range,
  type XY,
} from "./grid";

export type ZoneId = string;
export type Ground = "street" | "room";
export type Border = "open" | "wall" | "closed-door" | "open-door";

export interface Plan {
  cells: ReadonlyMap<Cell, ZoneId>;
  /** One that is not given is open. */
  borders: ReadonlyMap<Edge, Border>;
}

export const LARGEST_SIDE = 40;
const CELL_WIDTH = 4;
const WEST: Record<Border, string> = { open: " ", wall: "|", "closed-door": "D", "open-door": "O" };
const NORTH: Record<Border, string> = {
  open: "   ",
  wall: "---",
  "closed-door": "-D-",
  "open-door": "-O-",
};
/** A blank line would not count as a row. */
const EMPTY_ROW = "|";
const SHUT = ["wall", "closed-door", "open-door"] as const;

export const zoneKind = (zone: ZoneId): Ground =>
  /^\p{Lowercase}/u.test(zone) ? "street" : "room";
export const isZoneName = (name: string): boolean =>
  /^[\p{Lowercase}\p{Uppercase}][\p{L}\p{N}]{0,2}$/u.test(name);
export const borderAt = (plan: Plan, edge: Edge): Border => plan.borders.get(edge) ?? "open";
export const isDoor = (border: Border): boolean => border.endsWith("door");

export const zonesBeside = ({ cells }: Pick<Plan, "cells">, edge: Edge): (ZoneId | undefined)[] =>
  cellsBeside(edge).map((cell) => cells.get(cell));

export const cellsOf = ({ cells }: Plan, zone: ZoneId): Cell[] =>
  [...cells.keys()].filter((cell) => cells.get(cell) === zone);

export function cellsByZone({ cells }: Pick<Plan, "cells">): Map<ZoneId, Cell[]> {
  const zones = new Map<ZoneId, Cell[]>();
  for (const [cell, zone] of cells) zones.get(zone)?.push(cell) ?? zones.set(zone, [cell]);
  return zones;
}

/** The edges that a Zone shares with each of its neighbours. */
export function frontiers(plan: Plan, zone: ZoneId): Map<ZoneId, Edge[]> {
  const shared = new Map<ZoneId, Edge[]>();
  for (const edge of cellsOf(plan, zone).flatMap(edgesOf)) {
    const other = zonesBeside(plan, edge).find((each) => each !== zone);
    if (other) shared.set(other, [...(shared.get(other) ?? []), edge]);
  }
  return shared;
}

/** What comes by itself: a wall round every room and round the board. */
export function usualBorder(plan: Pick<Plan, "cells">, edge: Edge): Border {
  const [one, other] = zonesBeside(plan, edge);
  if (one === other) return "open";
  return [one, other].every((zone) => zone && zoneKind(zone) === "street") ? "open" : "wall";
}

/** Takes what it can from a faulty drawing: a mark that it does not know is a wall. */
export function readPlan(drawing: string, origin: XY = { x: 0, y: 0 }): Plan {
  const lines = drawing.split(/\r?\n/).filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  const cells = new Map<Cell, ZoneId>();
  const borders = new Map<Edge, Border>();
  const note = (edge: Edge, marks: typeof WEST, mark: string) => {
    if (mark.trim()) borders.set(edge, SHUT.find((border) => marks[border] === mark) ?? "wall");
  };
  lines.forEach((line, row) => {
    const letters = [...line.slice(margin)];
    const y = origin.y + Math.floor(row / 2);
    for (let start = 0; start < letters.length; start += CELL_WIDTH) {
      const x = origin.x + start / CELL_WIDTH;
      const [joint = " ", ...rest] = letters.slice(start, start + CELL_WIDTH);
      const middle = rest.join("").trim();
      if (row % 2 === 0) note(edgeAt(x, y, "north"), NORTH, middle);
      else note(edgeAt(x, y, "west"), WEST, joint);
      if (row % 2 === 1 && isZoneName(middle)) cells.set(cellAt(x, y), middle);
    }
  });
  return { cells, borders };
}

function centred(name: string): string {
  const { length } = [...name];
  return length < 3 ? ` ${name}${" ".repeat(2 - length)}` : name;
}

/** From the first row and column that hold a cell, to the last. */
export function writePlan(plan: Plan): string {
  if (!plan.cells.size) return "";
  const box = boxAround(plan.cells.keys());
  const tops = (y: number) =>
    range(box.width, box.x).map((x) => NORTH[borderAt(plan, edgeAt(x, y, "north"))]);
  const sides = (y: number) =>
    range(box.width + 1, box.x).map(
      (x) =>
        WEST[borderAt(plan, edgeAt(x, y, "west"))] + centred(plan.cells.get(cellAt(x, y)) ?? ""),
    );
  return range(box.height + 1, box.y)
    .flatMap((y) => [`+${tops(y).join("+")}+\n`, `${sides(y).join("").trimEnd() || EMPTY_ROW}\n`])
    .slice(0, -1)
    .join("");
}
