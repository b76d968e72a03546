/** A draft with its plan read, and the tidying that every change to a plan ends with. */

import { own } from "../../../app/own";
import type { Key, Lock } from "../../../protocol/types";
import type { Draft, Version } from "../../draft";
import { boxAround, type Cell, type Edge, edgesOf, pieces, range } from "./grid";
import {
  type Border,
  borderAt,
  cellsByZone,
  type Ground,
  isDoor,
  LARGEST_SIDE,
  type Plan,
  readPlan,
  writePlan,
  type ZoneId,
  zoneKind,
  zonesBeside,
} from "./plan";
import { amend, doorName, follow, mentioned } from "./references";

export interface Sketch {
  /** On the desk, where a cell keeps its place as the board grows. */
  plan: Plan;
  /** Its own `plan` is stale until `versionOf` writes it. */
  draft: Draft;
}

export type Change = (sketch: Sketch) => Sketch;

/** A change that cannot be made. Nothing is lost by it. */
export class Refusal extends Error {
  constructor(
    readonly reason:
      | "tooLarge"
      | "mixedKinds"
      | "needsTwoZones"
      | "nothingToSplit"
      | "notARoom"
      | "inAVault"
      | "badName"
      | "badVaultName"
      | "nameTaken",
  ) {
    super(reason);
  }
}

export const sketchOf = ({ draft, origin }: Version): Sketch => ({
  plan: readPlan(draft.plan, origin),
  draft,
});

export function versionOf({ plan, draft }: Sketch): Version {
  const { x, y } = boxAround(plan.cells.keys());
  return { draft: { ...draft, plan: writePlan(plan) }, origin: { x, y } };
}

export function checkSize(cells: Iterable<Cell>): void {
  const { width, height } = boxAround(cells);
  if (Math.max(width, height) > LARGEST_SIDE) throw new Refusal("tooLarge");
}

export const namesIn = ({ plan, draft }: Sketch): Set<ZoneId> =>
  new Set([...plan.cells.values(), ...Object.keys(draft.vaults ?? {})]);

const INITIALS = { street: "stuvwxyzabcdefghijklmnopqr", room: "RABCDEFGHIJKLMNOPQSTUVWXYZ" };

/** Hands out names that differ from all others by more than letter case: s1, s2, R1... */
export function namer(sketch: Sketch): (kind: Ground, wanted?: ZoneId) => ZoneId {
  const taken = new Set(
    [...namesIn(sketch), ...mentioned(sketch.draft)].map((name) => name.toLowerCase()),
  );
  const isFree = (name: ZoneId) => !taken.has(name.toLowerCase());
  const series = (kind: Ground) =>
    [...INITIALS[kind]].flatMap((initial) => range(99, 1).map((n) => initial + n)).reverse();
  const unused: Partial<Record<Ground, ZoneId[]>> = {};
  return (kind, wanted) => {
    unused[kind] ??= series(kind);
    let name = wanted ?? unused[kind].pop();
    while (name && !isFree(name)) name = unused[kind].pop();
    if (!name) throw new Refusal("tooLarge");
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Locks by the edges of their doors, where they stay whatever becomes of the Zones. */
export function keysOf({ plan, draft }: Sketch): Map<Edge, Key> {
  const locks = new Map(draft.locks?.map(({ between, key }) => [doorName(between), key]));
  const keys = new Map<Edge, Key>();
  for (const [edge, border] of plan.borders) {
    const key = isDoor(border) && locks.get(doorName(zonesBeside(plan, edge)));
    if (key) keys.set(edge, key);
  }
  return keys;
}

interface Redrawing {
  /** For Zones whose names leave the plan. Without one, what was in a Zone goes with it. */
  heirs?: ReadonlyMap<ZoneId, ZoneId | undefined>;
  keys?: ReadonlyMap<Edge, Key>;
  /** Edges that part a Zone, though its cells touch there. */
  cuts?: (edge: Edge) => boolean;
}

/** The sketch with another plan: well formed, and with every reference following its Zone. */
export function redraw(
  before: Sketch,
  rough: Plan,
  { heirs, keys = keysOf(before), cuts }: Redrawing = {},
): Sketch {
  checkSize(rough.cells.keys());
  const [old, kept] = [new Set(before.plan.cells.values()), new Set(rough.cells.values())];
  const heir = (zone: ZoneId) => (old.has(zone) && !kept.has(zone) ? heirs?.get(zone) : zone);
  const suits = (zone: ZoneId) => zoneKind(heir(zone) ?? zone) === zoneKind(zone);
  const doors = new Set(
    [...keysOf(before).keys()].map((edge) => doorName(zonesBeside(before.plan, edge))),
  );
  const loose = amend(before.draft, {
    looks: Object.fromEntries(
      Object.entries(before.draft.looks ?? {}).filter(([zone]) => suits(zone)),
    ),
    dark: before.draft.dark?.filter(suits),
    locks: before.draft.locks?.filter(({ between }) => !doors.has(doorName(between))),
  });
  const { plan: parted, draft } = partPieces({ plan: rough, draft: follow(loose, heir) }, cuts);
  const plan = { cells: parted.cells, borders: soundBorders(parted) };
  const locks = [...(draft.locks ?? []), ...locksOn(plan, keys)];
  return { plan, draft: amend(draft, { locks: inOrderOf(before.draft.locks ?? [], locks) }) };
}

/** The largest piece of a Zone keeps its name and contents. The others look like it. */
function partPieces(sketch: Sketch, cuts: Redrawing["cuts"]): Sketch {
  const fresh = namer(sketch);
  const cells = new Map(sketch.plan.cells);
  let { draft } = sketch;
  for (const [zone, all] of cellsByZone(sketch.plan)) {
    for (const piece of all.length > 1 ? pieces(all, cuts).slice(1) : []) {
      const name = fresh(zoneKind(zone));
      for (const cell of piece) cells.set(cell, name);
      const look = own(draft.looks, zone);
      if (look) draft = { ...draft, looks: { ...draft.looks, [name]: look } };
      if (draft.dark?.includes(zone)) draft = { ...draft, dark: [...draft.dark, name] };
    }
  }
  return { plan: { ...sketch.plan, cells }, draft };
}

/** A door needs two Zones, and all the doorways between two Zones are one door. */
function soundBorders(plan: Plan): Map<Edge, Border> {
  const doorAt = (edge: Edge) => doorName(zonesBeside(plan, edge));
  const closed = new Set(
    [...plan.borders].flatMap(([edge, border]) => (border === "closed-door" ? doorAt(edge) : [])),
  );
  function sound(edge: Edge): Border {
    const [one, other] = zonesBeside(plan, edge);
    const border = borderAt(plan, edge);
    if (!one || !other) return "wall";
    if (!isDoor(border)) return border;
    if (one === other) return "open";
    return closed.has(doorAt(edge)) ? "closed-door" : border;
  }
  const borders = [...plan.cells.keys()]
    .flatMap(edgesOf)
    .map((edge) => [edge, sound(edge)] as const);
  return new Map(borders.filter(([, border]) => border !== "open"));
}

function locksOn(plan: Plan, keys: ReadonlyMap<Edge, Key>): Lock[] {
  const locks = new Map<string, Lock>();
  for (const [edge, key] of keys) {
    const [one, other] = zonesBeside(plan, edge);
    if (one && other && borderAt(plan, edge) === "closed-door")
      locks.set(doorName([one, other]), { between: [one, other], key });
  }
  return [...locks.values()];
}

/** Locks that were there before are written as they were. */
function inOrderOf(old: readonly Lock[], locks: readonly Lock[]): Lock[] {
  const left = new Map(locks.map((lock) => [doorName(lock.between), lock]));
  const same = old.flatMap(({ between }) => {
    const lock = left.get(doorName(between));
    left.delete(doorName(between));
    return lock ? [{ ...lock, between }] : [];
  });
  return [...same, ...left.values()];
}
