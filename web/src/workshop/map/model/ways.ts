/** Walls, openings, doors and their locks, a vault's too. */

import { own } from "../../../app/own";
import type { Key, Vault } from "../../../protocol/types";
import type { Draft } from "../../draft";
import type { Edge } from "./grid";
import { type Border, borderAt, frontiers, isDoor, type ZoneId, zonesBeside } from "./plan";
import { amend, doorName } from "./references";
import { keysOf, namer, namesIn, Refusal, redraw, type Sketch } from "./sketch";
import { lineThrough } from "./zones";

/** A key stands for a closed door with that lock. */
export type Way = Border | Key;
export type VaultColor = NonNullable<Vault["color"]>;

export const DOORS = ["closed-door", "open-door", "blue", "green", "all"] as const satisfies Way[];
export const VAULT_COLORS = ["violet", "yellow"] as const satisfies VaultColor[];

const isKey = (way: Way): way is Key => way === "blue" || way === "green" || way === "all";
const borderOf = (way: Way): Border => (isKey(way) ? "closed-door" : way);

export const wayAt = (sketch: Sketch, edge: Edge): Way =>
  keysOf(sketch).get(edge) ?? borderAt(sketch.plan, edge);

/** A door inside a Zone brings a wall with it, and walls that cut a Zone through make two of it. */
export function setWays(sketch: Sketch, chosen: readonly Edge[], way: Way): Sketch {
  const { plan } = sketch;
  const edges = chosen.filter((edge) => zonesBeside(plan, edge).every(Boolean));
  if (!edges.length) throw new Refusal("needsTwoZones");
  const [borders, keys, border] = [new Map(plan.borders), keysOf(sketch), borderOf(way)];
  const doorAt = (edge: Edge) => doorName(zonesBeside(plan, edge));
  const doors = new Set(isDoor(border) ? edges.map(doorAt) : []);
  const twins = [...plan.borders].flatMap(([edge, old]) =>
    isDoor(old) && doors.has(doorAt(edge)) ? edge : [],
  );
  for (const edge of isDoor(border) ? edges.flatMap((each) => lineThrough(plan, each)) : [])
    borders.set(edge, "wall");
  for (const edge of [...edges, ...twins]) {
    borders.set(edge, border);
    if (isKey(way)) keys.set(edge, way);
    else keys.delete(edge);
  }
  const touched = new Set(edges.map(doorAt));
  const cuts = (edge: Edge) =>
    touched.has(doorAt(edge)) && (borders.get(edge) ?? "open") !== "open";
  return redraw(sketch, { ...plan, borders }, { keys, cuts });
}

/** The one way that says most about what lies between two Zones of the plan. */
export function wayAcross(sketch: Sketch, edges: readonly Edge[]): Way {
  const ways = edges.map((edge) => wayAt(sketch, edge));
  return ways.find((way) => isDoor(borderOf(way))) ?? (ways.includes("open") ? "open" : "wall");
}

/** Changes the doorways that two Zones have, or makes one in the middle of their wall. */
export function setWayBetween(sketch: Sketch, one: ZoneId, other: ZoneId, way: Way): Sketch {
  const edges = frontiers(sketch.plan, one).get(other) ?? [];
  const gaps = edges.filter((edge) => borderAt(sketch.plan, edge) !== "wall");
  return setWays(sketch, gaps.length ? gaps : edges.slice(edges.length >> 1).slice(0, 1), way);
}

export const colorOf = (vault: Vault): VaultColor => vault.color ?? "violet";

export const vaultOf = ({ vaults = {} }: Draft, color: VaultColor): ZoneId | undefined =>
  Object.entries(vaults).find(([, vault]) => colorOf(vault) === color)?.[0];

/** A wall, if the vault has no door in that Zone. */
export function hatchOf(draft: Draft, name: ZoneId, zone: ZoneId): Way {
  const vault = own(draft.vaults, name);
  if (vault?.open?.includes(zone)) return "open-door";
  if (!vault?.closed?.includes(zone)) return "wall";
  return (
    draft.locks?.find(({ between }) => doorName(between) === doorName([name, zone]))?.key ??
    "closed-door"
  );
}

export function setHatch(draft: Draft, name: ZoneId, zone: ZoneId, way: Way): Draft {
  if (own(draft.vaults, zone)) throw new Refusal("inAVault");
  const vault = own(draft.vaults, name) ?? {};
  const listed = (zones: ZoneId[] = [], border: Border) => [
    ...zones.filter((each) => each !== zone),
    ...(borderOf(way) === border ? [zone] : []),
  ];
  const doors = {
    closed: listed(vault.closed, "closed-door"),
    open: listed(vault.open, "open-door"),
  };
  const locks = (draft.locks ?? []).filter(
    ({ between }) => doorName(between) !== doorName([name, zone]),
  );
  return amend(draft, {
    vaults: { ...draft.vaults, [name]: amend(vault, doors) },
    locks: isKey(way) ? [...locks, { between: [zone, name], key: way }] : locks,
  });
}

/** The other vault, if it has that colour, takes this one's. */
export function setVaultColor(draft: Draft, name: ZoneId, color: VaultColor): Draft {
  const vaults = Object.entries(draft.vaults ?? {}).map(([id, vault]): [ZoneId, Vault] => {
    const yellow = id === name ? color === "yellow" : color !== "yellow";
    return [id, amend(vault, { color: yellow ? "yellow" : undefined })];
  });
  return { ...draft, vaults: Object.fromEntries(vaults) };
}

/** Puts a door to the vault of this colour in a Zone, or takes it away. The first door digs the vault. */
export function toggleHatch(sketch: Sketch, zone: ZoneId, color: VaultColor): Sketch {
  const initial = color === "yellow" ? "Y" : "V";
  const dug = vaultOf(sketch.draft, color);
  const name = dug ?? (namesIn(sketch).has(initial) ? namer(sketch)("room") : initial);
  const way = hatchOf(sketch.draft, name, zone) === "wall" ? "closed-door" : "wall";
  const draft = setHatch(sketch.draft, name, zone, way);
  return { ...sketch, draft: dug ? draft : setVaultColor(draft, name, color) };
}
