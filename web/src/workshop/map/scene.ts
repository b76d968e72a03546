/** A sketch as the board's layers want it. It asks the server nothing, so a half-made map shows too. */

import { useMemo } from "react";
import { own } from "../../app/own";
import type { Latches } from "../../board/doors";
import { type Drawn, drawFloorplan, type Floorplan } from "../../board/geometry/floorplan";
import type { Position } from "../../board/geometry/layout";
import { around, CELL, contains, type Rect } from "../../board/geometry/shapes";
import type { DoorView, Vocabulary, ZoneView } from "../../protocol/types";
import type { Draft } from "../draft";
import { type Box, type Edge, sideOf, type XY, xy } from "./model/grid";
import { cellsByZone, isDoor, type Plan, type ZoneId, zoneKind, zonesBeside } from "./model/plan";
import { doorName } from "./model/references";
import { cellUnder } from "./model/strokes";
import { colorOf } from "./model/ways";

export interface Scene extends Latches {
  plan: Plan;
  board: Drawn;
  /** None while nothing is drawn. */
  floorplan?: Floorplan;
}

type Built = Pick<Draft, "vaults" | "looks" | "dark" | "locks" | "exit">;
type Stocked = Pick<Draft, "companions" | "zombies" | "objectives" | "loot" | "spawns">;

const edgeOf = (edge: Edge) => ({ ...xy(edge), side: sideOf(edge) });

function zonesOf(plan: Plan, { vaults = {}, looks, dark }: Built): Record<ZoneId, ZoneView> {
  const drawn = cellsByZone(plan);
  const ids = drawn.size ? [...new Set([...drawn.keys(), ...Object.keys(vaults)])] : [];
  const zones = ids.map((id, index): [ZoneId, ZoneView] => {
    const vault = drawn.has(id) ? undefined : own(vaults, id);
    const zone: ZoneView = {
      number: index + 1,
      kind: vault ? "vault" : zoneKind(id),
      cells: drawn.get(id)?.map(xy) ?? [],
      color: vault && colorOf(vault),
      look: own(looks, id),
      dark: dark?.includes(id),
    };
    return [id, zone];
  });
  return Object.fromEntries(zones);
}

export function sceneOf(plan: Plan, built: Built): Scene {
  const zones = zonesOf(plan, built);
  const keys = new Map(built.locks?.map(({ between, key }) => [doorName(between), key]));
  const doors: Record<string, DoorView> = {};
  const [open, walls] = [new Set<string>(), [] as Edge[]];
  const numberOf = (zone: ZoneId) => own(zones, zone)?.number ?? 0;
  function hang(pair: ZoneId[], isOpen: boolean, ...edges: Edge[]) {
    if (!pair.every(numberOf)) return;
    // The checker names a door so.
    const id = pair.sort((one, other) => numberOf(one) - numberOf(other)).join("-");
    doors[id] ??= { zones: pair, edges: [], key: keys.get(doorName(pair)) };
    doors[id].edges.push(...edges.map(edgeOf));
    if (isOpen) open.add(id);
  }
  for (const [edge, border] of plan.borders) {
    const [one, other] = zonesBeside(plan, edge);
    if (one && other && isDoor(border)) hang([one, other], border === "open-door", edge);
    else if (one && other && border === "wall") walls.push(edge);
  }
  for (const [name, vault] of Object.entries(built.vaults ?? {})) {
    for (const zone of vault.closed ?? []) hang([zone, name], false);
    for (const zone of vault.open ?? []) hang([zone, name], true);
  }
  const board = { zones, doors, walls: walls.map(edgeOf), exit: built.exit };
  return {
    plan,
    board,
    floorplan: plan.cells.size ? drawFloorplan(board) : undefined,
    open_doors: [...open],
    locked_doors: Object.keys(doors).filter((id) => doors[id]?.key),
  };
}

export function useScene(plan: Plan, { vaults, looks, dark, locks, exit }: Draft): Scene {
  return useMemo(
    () => sceneOf(plan, { vaults, looks, dark, locks, exit }),
    [plan, vaults, looks, dark, locks, exit],
  );
}

/** What the box has no picture for is left to the checker. */
export function positionOf(draft: Stocked, box: Vocabulary): Position {
  const table = <A, B>(from: Record<string, A> = {}, change: (value: A) => B): Record<string, B> =>
    Object.fromEntries(Object.entries(from).map(([key, value]) => [key, change(value)]));
  const only = <T>(from: Record<string, T> = {}, known: string[]) =>
    Object.fromEntries(Object.entries(from).filter(([key]) => known.includes(key)));
  return {
    survivors: {},
    companions: table(draft.companions, (zone) => ({ status: "here", zone })),
    zombies: table(draft.zombies, (horde) => only(horde, Object.keys(box.zombies))),
    objectives: Object.fromEntries(draft.objectives?.map(({ at, color }) => [at, { color }]) ?? []),
    loot: table(draft.loot, (cards) => cards.filter((card) => box.cards.loot.includes(card))),
    noise: {},
    bile: [],
    spawns: (draft.spawns ?? []).map(({ at, color = "red" }) => ({
      zone: at,
      color,
      active: color === "red",
    })),
  };
}

/** From cells to board units. */
export const rectOf = ({ x, y, width, height }: Box): Rect => ({
  x: x * CELL,
  y: y * CELL,
  width: width * CELL,
  height: height * CELL,
});

const covers = (rect: Rect, point: XY) =>
  contains(rect, around({ x: point.x * CELL, y: point.y * CELL }, 0));

export const zoneAt = ({ plan, floorplan }: Scene, point: XY): ZoneId | undefined =>
  plan.cells.get(cellUnder(point)) ??
  Object.values(floorplan?.places ?? {}).find(
    ({ kind, main }) => kind === "vault" && covers(main, point),
  )?.id;

export interface Trapdoor {
  vault: ZoneId;
  zone: ZoneId;
  rect: Rect;
}

/** Either end of it. */
export function trapdoorAt(scene: Scene, point: XY): Trapdoor | undefined {
  const place = own(scene.floorplan?.places, zoneAt(scene, point) ?? "");
  const hatch = place?.hatches.find(({ rect }) => covers(rect, point));
  if (!place || !hatch) return undefined;
  const [vault, zone] = place.kind === "vault" ? [place.id, hatch.to] : [hatch.to, place.id];
  return { vault, zone, rect: hatch.rect };
}
