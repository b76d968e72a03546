/** A rectangle of the map, moved or copied with its walls, doors and contents. */

import { own } from "../../../app/own";
import type { Draft } from "../../draft";
import {
  type Box,
  boxAround,
  type Cell,
  cellAt,
  cellsBeside,
  cellsIn,
  type Edge,
  edgeBetween,
  edgesOf,
  inBox,
  type XY,
  xy,
} from "./grid";
import {
  borderAt,
  LARGEST_SIDE,
  type Plan,
  usualBorder,
  type ZoneId,
  zoneKind,
  zonesBeside,
} from "./plan";
import { amend, follow } from "./references";
import { keysOf, namer, redraw, type Sketch } from "./sketch";
import { hatchOf, setHatch } from "./ways";
import { erase } from "./zones";

/** Mirrored from left to right first, then given quarter turns clockwise. */
export interface Pose {
  turns: number;
  mirrored: boolean;
}

export const UPRIGHT: Pose = { turns: 0, mirrored: false };
export const turned = (pose: Pose): Pose => ({ ...pose, turns: (pose.turns + 1) % 4 });
export const mirrored = (pose: Pose): Pose => ({
  turns: (4 - pose.turns) % 4,
  mirrored: !pose.mirrored,
});

export interface Landing {
  from: Box;
  pose: Pose;
  /** Its top left corner, once it is posed. */
  to: XY;
}

export const boxAfter = ({ from: { width, height }, pose, to }: Landing): Box =>
  pose.turns % 2 ? { ...to, width: height, height: width } : { ...to, width, height };

function carry({ from, pose, to }: Landing, cell: Cell): Cell {
  let { width, height } = from;
  let [x, y] = [xy(cell).x - from.x, xy(cell).y - from.y];
  if (pose.mirrored) x = width - 1 - x;
  for (let turn = 0; turn < pose.turns; turn++)
    [x, y, width, height] = [height - 1 - y, x, height, width];
  return cellAt(to.x + x, to.y + y);
}

export const isFree = ({ cells }: Plan, box: Box): boolean =>
  !cellsIn(box).some((cell) => cells.has(cell));

/** The nearest empty place for a box that keeps the board within its limit, or else one beside its own. */
export function freeSpot(plan: Plan, box: Box): XY {
  if (!plan.cells.size) return box;
  const town = boxAround(plan.cells.keys());
  const [across, down] = [LARGEST_SIDE - town.width, LARGEST_SIDE - town.height];
  const [left, top] = [Math.min(across, box.width), Math.min(down, box.height)];
  const corners = cellsIn({
    x: town.x - left,
    y: town.y - top,
    width: town.width + 2 * left - box.width + 1,
    height: town.height + 2 * top - box.height + 1,
  }).map(xy);
  // Of places equally near, the one to the right is best, then the one below.
  const away = ({ x, y }: XY) => Math.hypot(x - box.x - 0.2, y - box.y - 0.1);
  const fits = (corner: XY) => isFree(plan, { ...box, ...corner });
  const beside = (axis: "x" | "y", size: "width" | "height") =>
    Math.max(town[axis], Math.min(box[axis] + 1, town[axis] + town[size] - box[size]));
  return (
    corners.sort((one, other) => away(one) - away(other)).find(fits) ?? {
      x: beside("x", "width"),
      y: beside("y", "height"),
    }
  );
}

const drawnIn = ({ plan }: Sketch, box: Box) => cellsIn(box).filter((cell) => plan.cells.has(cell));

/** Lays the source's block on `ground`. Round its rim only what was set on purpose comes along. */
function lay(
  onto: Sketch,
  ground: ReadonlyMap<Cell, ZoneId>,
  source: Sketch,
  landing: Landing,
  nameOf: (zone: ZoneId) => ZoneId,
): Sketch {
  const lifted = [...source.plan.cells].filter(([cell]) => inBox(landing.from, cell));
  const cells = new Map([
    ...ground,
    ...lifted.map(([cell, zone]) => [carry(landing, cell), nameOf(zone)] as const),
  ]);
  const [borders, keys, sourceKeys] = [new Map(onto.plan.borders), keysOf(onto), keysOf(source)];
  const across = (edge: Edge) => {
    const [one, other] = cellsBeside(edge);
    return edgeBetween(carry(landing, one), carry(landing, other));
  };
  for (const edge of lifted.flatMap(([cell]) => edgesOf(cell))) {
    const [there, border, key] = [across(edge), borderAt(source.plan, edge), sourceKeys.get(edge)];
    const chosen =
      zonesBeside(source.plan, edge).every(Boolean) && border !== usualBorder(source.plan, edge);
    borders.set(there, chosen ? border : usualBorder({ cells }, there));
    if (key) keys.set(there, key);
    else keys.delete(there);
  }
  return redraw(onto, { cells, borders }, { keys });
}

/** Its Zones keep their names, so goals and the spawning order stay as they are. */
export function moveBlock(sketch: Sketch, landing: Landing): Sketch {
  const covered = drawnIn(sketch, landing.from).map((cell) => carry(landing, cell));
  const cleared = erase(
    sketch,
    covered.filter((cell) => !inBox(landing.from, cell)),
  );
  const ground = new Map([...cleared.plan.cells].filter(([cell]) => !inBox(landing.from, cell)));
  return lay(cleared, ground, cleared, landing, (zone) => zone);
}

/** The source may be another quest. What a quest has one of is copied only if this one lacks it. */
export function pasteBlock(sketch: Sketch, source: Sketch, landing: Landing): Sketch {
  const lifted = drawnIn(source, landing.from);
  const cleared = erase(
    sketch,
    lifted.map((cell) => carry(landing, cell)),
  );
  const fresh = namer(cleared);
  const zones = new Set(lifted.flatMap((cell) => source.plan.cells.get(cell) ?? []));
  const names = new Map([...zones].map((zone) => [zone, fresh(zoneKind(zone), zone)]));
  const stocked = { ...cleared, draft: stock(cleared.draft, source.draft, names) };
  return lay(stocked, cleared.plan.cells, source, landing, (zone) => names.get(zone) ?? zone);
}

function stock(draft: Draft, source: Draft, names: ReadonlyMap<ZoneId, ZoneId>): Draft {
  const copy = follow(source, (zone) => names.get(zone));
  let stocked = amend(draft, {
    start: draft.start ?? copy.start,
    exit: draft.exit ?? copy.exit,
    companions: { ...copy.companions, ...draft.companions },
    looks: { ...draft.looks, ...copy.looks },
    loot: { ...draft.loot, ...copy.loot },
    zombies: { ...draft.zombies, ...copy.zombies },
    dark: [...(draft.dark ?? []), ...(copy.dark ?? [])],
    spawns: [...(draft.spawns ?? []), ...(copy.spawns ?? [])],
    objectives: [...(draft.objectives ?? []), ...(copy.objectives ?? [])],
  });
  for (const vault of Object.keys(source.vaults ?? {}).filter((name) => own(draft.vaults, name))) {
    for (const [zone, name] of names) {
      const way = hatchOf(source, vault, zone);
      if (way !== "wall") stocked = setHatch(stocked, vault, name, way);
    }
  }
  return stocked;
}
