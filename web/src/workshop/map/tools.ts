/** What each tool takes from a stroke, and does with it. */

import { own } from "../../app/own";
import type { Color, Vocabulary } from "../../protocol/types";
import type { Draft } from "../draft";
import {
  addSpawn,
  addZombies,
  type Face,
  faceOf,
  setCompanion,
  setDark,
  setLandmark,
  setLoot,
  setObjective,
  setSpawn,
  spawnOf,
} from "./model/contents";
import type { Cell, Edge, XY } from "./model/grid";
import { usualBorder, type ZoneId, zoneKind } from "./model/plan";
import { Refusal, type Sketch } from "./model/sketch";
import { cellsAcross, cellsAlong, edgesAlong } from "./model/strokes";
import {
  DOORS,
  hatchOf,
  setHatch,
  setWays,
  toggleHatch,
  VAULT_COLORS,
  type VaultColor,
  vaultOf,
  type Way,
  wayAt,
} from "./model/ways";
import { erase, join, paintRoom, paintStreets, removeZone, split } from "./model/zones";
import { type Scene, type Trapdoor, trapdoorAt, zoneAt } from "./scene";

export interface Target {
  cells: Cell[];
  edges: Edge[];
  /** Where the stroke began. */
  zone?: ZoneId;
  trapdoor?: Trapdoor;
}

export interface Tool {
  /** Its key, wherever the layout has it. */
  letter: string;
  /** With a tool that takes a Zone, a drag moves the view. */
  takes: "cells" | "edges" | "zone";
  /** The quest's key that it writes. A rule set with no use for that has no such tool. */
  writes?: keyof Draft;
  /** The first is the usual one. */
  choices?(box: Vocabulary): readonly string[];
  apply?(sketch: Sketch, target: Target, choice: string): Sketch;
  remove?(sketch: Sketch, target: Target, choice: string): Sketch;
}

/** For what changes a Zone's contents, and not the plan. */
const inZone =
  <Choice>(change: (draft: Draft, zone: ZoneId, choice: Choice) => Draft) =>
  (sketch: Sketch, { zone }: Target, choice: Choice): Sketch =>
    zone ? { ...sketch, draft: change(sketch.draft, zone, choice) } : sketch;

const eraseCells = (sketch: Sketch, { cells, zone }: Target): Sketch =>
  zone && own(sketch.draft.vaults, zone) && cells.length === 1
    ? removeZone(sketch, zone)
    : erase(sketch, cells);

const setEdges =
  (way: Way) =>
  (sketch: Sketch, { edges }: Target) =>
    setWays(sketch, edges, way);

const setTrapdoor = (sketch: Sketch, { vault, zone }: Trapdoor, way: Way): Sketch => ({
  ...sketch,
  draft: setHatch(sketch.draft, vault, zone, way),
});

function removeDoor(sketch: Sketch, { edges: [edge], trapdoor }: Target): Sketch {
  if (trapdoor) return setTrapdoor(sketch, trapdoor, "wall");
  return edge && DOORS.some((door) => door === wayAt(sketch, edge))
    ? setWays(sketch, [edge], usualBorder(sketch.plan, edge))
    : sketch;
}

const landmark = (letter: string, key: "start" | "exit"): Tool => ({
  letter,
  takes: "zone",
  writes: key,
  apply: inZone((draft, zone) => setLandmark(draft, key, zone)),
  remove: inZone((draft, zone) =>
    draft[key] === zone ? setLandmark(draft, key, undefined) : draft,
  ),
});

/** The chosen one if it is there, else the last. */
const likeliest = (present: readonly string[], chosen: string): number =>
  present.includes(chosen) ? present.lastIndexOf(chosen) : present.length - 1;

const DEFINED = {
  select: { letter: "V", takes: "zone" },
  block: { letter: "B", takes: "cells" },
  sight: { letter: "I", takes: "zone" },
  street: {
    letter: "S",
    takes: "cells",
    writes: "plan",
    choices: () => ["free", "box"],
    apply: (sketch, { cells }) => paintStreets(sketch, cells),
    remove: eraseCells,
  },
  room: {
    letter: "R",
    takes: "cells",
    choices: () => ["box", "free"],
    apply: (sketch, { cells }) => paintRoom(sketch, cells),
    remove: eraseCells,
  },
  join: { letter: "J", takes: "cells", apply: (sketch, { cells }) => join(sketch, cells) },
  split: { letter: "K", takes: "edges", apply: (sketch, { edges }) => split(sketch, edges) },
  erase: { letter: "E", takes: "cells", choices: () => ["free", "box"], apply: eraseCells },
  wall: { letter: "W", takes: "edges", apply: setEdges("wall"), remove: setEdges("open") },
  opening: { letter: "O", takes: "edges", apply: setEdges("open"), remove: setEdges("wall") },
  door: {
    letter: "D",
    takes: "edges",
    choices: () => DOORS,
    apply: (sketch, { edges, trapdoor }, way: Way) =>
      trapdoor ? setTrapdoor(sketch, trapdoor, way) : setWays(sketch, edges, way),
    remove: removeDoor,
  },
  vault: {
    letter: "U",
    takes: "zone",
    writes: "vaults",
    choices: () => VAULT_COLORS,
    apply: (sketch, { zone }, color: VaultColor) =>
      zone ? toggleHatch(sketch, zone, color) : sketch,
    remove(sketch, { zone }, color: VaultColor) {
      const { draft } = sketch;
      if (!zone) return sketch;
      if (own(draft.vaults, zone)) return removeZone(sketch, zone);
      const vault = [vaultOf(draft, color), ...Object.keys(draft.vaults ?? {})].find(
        (name) => name && hatchOf(draft, name, zone) !== "wall",
      );
      return vault ? { ...sketch, draft: setHatch(draft, vault, zone, "wall") } : sketch;
    },
  },
  start: landmark("A", "start"),
  exit: landmark("X", "exit"),
  spawn: {
    letter: "P",
    takes: "zone",
    writes: "spawns",
    choices: () => ["red", "blue", "green"],
    apply: inZone((draft, zone, color: Color) => addSpawn(draft, spawnOf(zone, color))),
    remove: inZone((draft, zone) => {
      const index = draft.spawns?.findLastIndex(({ at }) => at === zone) ?? -1;
      return index < 0 ? draft : setSpawn(draft, index);
    }),
  },
  objective: {
    letter: "T",
    takes: "zone",
    writes: "objectives",
    choices: () => ["down", "red", "blue", "green"],
    apply: inZone((draft, zone, face: Face) =>
      setObjective(draft, zone, faceOf(draft, zone) === face ? undefined : face),
    ),
    remove: inZone((draft, zone) => setObjective(draft, zone, undefined)),
  },
  zombie: {
    letter: "Z",
    takes: "zone",
    writes: "zombies",
    choices: (box) => Object.keys(box.zombies),
    apply: inZone((draft, zone, kind: string) => addZombies(draft, zone, kind, 1)),
    remove: inZone((draft, zone, chosen: string) => {
      const kinds = Object.keys(own(draft.zombies, zone) ?? {});
      return addZombies(draft, zone, kinds[likeliest(kinds, chosen)] ?? chosen, -1);
    }),
  },
  loot: {
    letter: "L",
    takes: "zone",
    writes: "loot",
    choices: (box) => box.cards.loot,
    apply: inZone((draft, zone, card: string) =>
      setLoot(draft, zone, [...(own(draft.loot, zone) ?? []), card]),
    ),
    remove: inZone((draft, zone, chosen: string) => {
      const cards = own(draft.loot, zone) ?? [];
      return setLoot(draft, zone, cards.toSpliced(likeliest(cards, chosen), 1));
    }),
  },
  dark: {
    letter: "N",
    takes: "zone",
    writes: "dark",
    apply: inZone((draft, zone) => {
      if (zoneKind(zone) !== "room" || own(draft.vaults, zone)) throw new Refusal("notARoom");
      return setDark(draft, zone, !draft.dark?.includes(zone));
    }),
    remove: inZone((draft, zone) => setDark(draft, zone, false)),
  },
  companion: {
    letter: "C",
    takes: "zone",
    writes: "companions",
    choices: (box) => box.companions,
    apply: inZone((draft, zone, who: string) => setCompanion(draft, who, zone)),
    remove: inZone((draft, zone, chosen: string) => {
      const { companions = {} } = draft;
      const here = Object.keys(companions).filter((who) => companions[who] === zone);
      const who = here[likeliest(here, chosen)];
      return who ? setCompanion(draft, who, undefined) : draft;
    }),
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof DEFINED;
export const TOOLS: Record<ToolName, Tool> = DEFINED;

export const GROUPS = {
  handle: ["select", "block", "sight"],
  ground: ["street", "room", "join", "split", "erase"],
  ways: ["wall", "opening", "door", "vault"],
  things: ["start", "exit", "spawn", "objective", "zombie", "loot", "dark", "companion"],
} as const satisfies Record<string, ToolName[]>;

export const toolsFor = (box: Vocabulary): ToolName[] =>
  Object.values(GROUPS)
    .flat()
    .filter((name) => box.keys.includes(TOOLS[name].writes ?? "plan"));

/** The points are in cells, with fractions. */
export function targetOf(scene: Scene, name: ToolName, choice: string, points: XY[]): Target {
  const [first] = points;
  const { takes } = TOOLS[name];
  const cover = name === "block" || choice === "box" ? cellsAcross : cellsAlong;
  const trapdoor = name === "door" && first ? trapdoorAt(scene, first) : undefined;
  return {
    cells: takes === "cells" ? cover(points) : [],
    edges: takes === "edges" && !trapdoor ? edgesAlong(points) : [],
    zone: first && zoneAt(scene, first),
    trapdoor,
  };
}
