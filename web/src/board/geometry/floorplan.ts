import type { BoardView, DoorView, Edge, ZoneView } from "../../protocol/types";
import {
  around,
  CELL,
  contains,
  coordinates,
  cut,
  enclose,
  FACINGS,
  type Facing,
  grow,
  middle,
  type Point,
  type Rect,
  share,
} from "./shapes";

export const WALL = 12;
export const DOOR_WIDTH = 40;
const MARGIN = 12;
const VAULT_GAP = 22;
const HATCH = 28;
/** A board that is more than this much wider than high has its vaults below, not to the right. */
const WIDE = 1.6;

/**
 * inside: more of the same Zone. open: the next street. arch: a way into a room, with no door.
 * rim: a street that runs to the edge of the board.
 */
export type Border = "inside" | "open" | "arch" | "door" | "wall" | "rim";

/** One side of one cell. It runs clockwise, so its cell lies to the right. */
export interface Side {
  from: Point;
  to: Point;
  facing: Facing;
  border: Border;
  /** The Zone on its other side. */
  beyond?: string;
}

/** One end of a vault's door: the trapdoor above, or the stairs below. */
export interface Hatch {
  door: string;
  to: string;
  color: NonNullable<ZoneView["color"]>;
  rect: Rect;
}

export interface Place extends Omit<ZoneView, "cells"> {
  id: string;
  cells: Rect[];
  sides: Side[];
  /** The largest rectangle of its cells: all of them, unless it is bent. */
  main: Rect;
  /** What is left of `main` for tokens, clear of walls and hatches. */
  floor: Rect;
  hatches: Hatch[];
}

/** A board in board units, with the vaults given a place beside it. */
export interface Floorplan {
  bounds: Rect;
  places: Record<string, Place>;
  exit?: string;
}

/** Its cells may begin anywhere. */
export type Drawn = Pick<BoardView, "zones" | "walls" | "doors" | "exit">;

export function drawFloorplan(board: Drawn): Floorplan {
  const cellsOf = (id: string, zone: ZoneView) =>
    zone.kind === "vault" ? vaultCells(board, id) : zone.cells.map(({ x, y }) => square(x, y));
  const zones = Object.entries(board.zones).map(([id, zone]) => ({
    ...zone,
    id,
    cells: cellsOf(id, zone),
  }));
  const borderOf = borders(board, zones);
  const trapdoors = Object.entries(board.doors).filter(([, { edges }]) => edges.length === 0);
  const places = zones.map((zone): Place => {
    const sides = zone.cells.flatMap((cell) =>
      FACINGS.map((facing) => {
        const ends = endsOf(cell, facing);
        return { ...ends, facing, ...borderOf(zone, ends) };
      }),
    );
    const main = largestRect(zone.cells);
    return setHatches(board, trapdoors, {
      ...zone,
      sides,
      main,
      floor: clearOfWalls(main, sides),
      hatches: [],
    });
  });
  return {
    bounds: grow(enclose(zones.flatMap((zone) => zone.cells)), MARGIN),
    places: Object.fromEntries(places.map((place) => [place.id, place])),
    exit: board.exit,
  };
}

type Ends = Pick<Side, "from" | "to">;
type Plot = Pick<Place, "id" | "kind" | "cells">;

/** The point `along` a side from its start, and `into` its cell. */
export function onSide({ from, to }: Ends, along: number, into = 0): Point {
  const [dx, dy] = [(to.x - from.x) / CELL, (to.y - from.y) / CELL];
  return { x: from.x + dx * along - dy * into, y: from.y + dy * along + dx * into };
}

export const middleOfEdge = ({ x, y, side }: Edge): Point =>
  side === "north" ? { x: (x + 0.5) * CELL, y: y * CELL } : { x: x * CELL, y: (y + 0.5) * CELL };

/** The sides of a Zone's cells that make up one side of its main rectangle. */
export function sidesAlong(main: Rect, sides: readonly Side[], facing: Facing): Side[] {
  const { strip } = cut(main, facing, 0);
  return sides.filter(
    (side) => side.facing === facing && contains(strip, enclose([side.from, side.to])),
  );
}

const square = (x: number, y: number): Rect => ({
  x: x * CELL,
  y: y * CELL,
  width: CELL,
  height: CELL,
});

function endsOf({ x, y }: Point, facing: Facing): Ends {
  const [right, bottom] = [x + CELL, y + CELL];
  return {
    north: { from: { x, y }, to: { x: right, y } },
    east: { from: { x: right, y }, to: { x: right, y: bottom } },
    south: { from: { x: right, y: bottom }, to: { x, y: bottom } },
    west: { from: { x, y: bottom }, to: { x, y } },
  }[facing];
}

function vaultCells({ zones }: Drawn, id: string): Rect[] {
  const { x, y, width, height } = enclose(
    Object.values(zones).flatMap(({ cells }) => cells.map((cell) => square(cell.x, cell.y))),
  );
  const vaults = Object.keys(zones).filter((each) => zones[each]?.kind === "vault");
  const below = width / height > WIDE;
  const room = Math.max((below ? width : height) / vaults.length, 2 * CELL + VAULT_GAP);
  const centre = Math.round(room * (vaults.indexOf(id) + 0.5));
  const across = (below ? height : width) + VAULT_GAP;
  return [centre - CELL, centre].map((along) => ({
    ...square(0, 0),
    ...(below ? { x: x + along, y: y + across } : { x: x + across, y: y + along }),
  }));
}

function borders(board: Drawn, plots: Plot[]) {
  const keys = (edges: Edge[]) => new Set(edges.map((edge) => coordinates(middleOfEdge(edge))));
  const walls = keys(board.walls);
  const doors = keys(Object.values(board.doors).flatMap((door) => door.edges));
  const plotAt = new Map(
    plots.flatMap((plot) => plot.cells.map((cell) => [coordinates(middle(cell)), plot])),
  );
  function between(edge: string, plot: Plot, beyond?: Plot): Border {
    if (doors.has(edge)) return "door";
    if (walls.has(edge)) return "wall";
    if (!beyond) return plot.kind === "street" ? "rim" : "wall";
    if (beyond === plot) return "inside";
    return plot.kind === "street" && beyond.kind === "street" ? "open" : "arch";
  }
  return (plot: Plot, side: Ends): Pick<Side, "border" | "beyond"> => {
    const edge = coordinates(onSide(side, CELL / 2));
    const beyond = plotAt.get(coordinates(onSide(side, CELL / 2, -CELL / 2)));
    return { border: between(edge, plot, beyond), beyond: beyond?.id };
  };
}

function largestRect(cells: Rect[]): Rect {
  // How far the cells run on to the right of each.
  const runs = new Map<string, number>();
  const runAt = (x: number, y: number) => runs.get(coordinates({ x, y })) ?? 0;
  for (const cell of cells.toSorted((a, b) => b.x - a.x))
    runs.set(coordinates(cell), CELL + runAt(cell.x + CELL, cell.y));
  let best = { x: 0, y: 0, width: 0, height: 0 };
  for (const { x, y } of cells) {
    for (let width = runAt(x, y), height = CELL; width > 0; height += CELL) {
      if (width * height > best.width * best.height) best = { x, y, width, height };
      width = Math.min(width, runAt(x, y + height));
    }
  }
  return best;
}

const CLEARANCE: Record<Border, number> = { inside: 3, open: 3, rim: 3, arch: 7, wall: 7, door: 9 };

function clearOfWalls(main: Rect, sides: Side[]): Rect {
  return FACINGS.reduce((rect, facing) => {
    const depths = sidesAlong(main, sides, facing).map((side) => CLEARANCE[side.border]);
    return cut(rect, facing, Math.max(...depths)).rest;
  }, main);
}

/** A short side, which costs the tokens least, unless that would put the hatch in a doorway. */
function hatchSide({ main, sides }: Place): Facing {
  const choices: [Facing, ...Facing[]] =
    main.width > main.height
      ? ["east", "west", "south", "north"]
      : ["south", "north", "east", "west"];
  const isWall = (facing: Facing) =>
    sidesAlong(main, sides, facing).every(({ border }) => border === "wall");
  return choices.find(isWall) ?? choices[0];
}

function setHatches(board: Drawn, trapdoors: [string, DoorView][], place: Place): Place {
  const { id, floor } = place;
  const doors = trapdoors.filter(([, { zones }]) => zones.includes(id));
  if (doors.length === 0) return place;
  const { strip, rest } = cut(floor, hatchSide(place), HATCH);
  const hatches = doors.map(([door, { zones }], index): Hatch => {
    const spot = share(strip, index, doors.length, HATCH + WALL);
    return {
      door,
      to: zones.find((zone) => zone !== id) ?? id,
      color: zones.map((zone) => board.zones[zone]?.color).find(Boolean) ?? "violet",
      rect: around(middle(spot), Math.min(spot.width, spot.height)),
    };
  });
  return { ...place, floor: rest, hatches };
}
