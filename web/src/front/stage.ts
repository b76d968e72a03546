import type { Cell, Horde, QuestEntry, View, ZoneId } from "../protocol/types";

/** Counted in cells from the left end of a scene's street. */
type Spot = readonly [across: number, down: number];

export interface Cast {
  survivors: Spot[];
  hordes: [Spot, Horde][];
  objective: Spot;
}

export interface Scene {
  view: View;
  /** The left end of its street. */
  anchor: Cell;
}

export const STREET_LENGTH = 3;

const ALONG = Array.from({ length: STREET_LENGTH }, (_, across) => across);

function zoneAt({ view, anchor }: Scene, [across, down]: Spot): ZoneId | undefined {
  const [x, y] = [anchor.x + across, anchor.y + down];
  const { zones } = view.board;
  return Object.keys(zones).find((id) => zones[id]?.cells.some((c) => c.x === x && c.y === y));
}

/** Best is a street with rooms on both sides, and more of the town behind those. */
function charm(scene: Scene): number {
  const count = (down: number, kind?: string) =>
    ALONG.map((across) => scene.view.board.zones[zoneAt(scene, [across, down]) ?? ""]).filter(
      (zone) => zone && (!kind || zone.kind === kind),
    ).length;
  return 10 * count(0, "street") + count(-1, "room") + count(1, "room") + count(-2) + count(2);
}

function bestStreet(quests: QuestEntry[]): Scene | undefined {
  const scenes = quests.flatMap(({ preview: view }) =>
    Object.values(view.board.zones).flatMap(({ kind, cells }) =>
      kind === "street" ? cells.map((anchor) => ({ view, anchor })) : [],
    ),
  );
  return scenes
    .map((scene) => ({ scene, charm: charm(scene) }))
    .sort((a, b) => b.charm - a.charm)[0]?.scene;
}

/** Finds the best-looking street of these quests and poses figures round it, for a picture. */
export function stage(quests: QuestEntry[], cast: Cast): Scene | undefined {
  const scene = bestStreet(quests);
  if (!scene) return undefined;
  const { board, survivors } = scene.view;
  const at = (spot: Spot) => zoneAt(scene, spot) ?? board.start;
  const posed = Object.entries(survivors).flatMap(([who, survivor], index) => {
    const spot = cast.survivors[index];
    return spot ? [[who, { ...survivor, zone: at(spot) }] as const] : [];
  });
  // A vault's hatch would lead to nothing in the picture.
  const doors = Object.entries(board.doors).filter(([, { edges }]) => edges.length > 0);
  const view = {
    ...scene.view,
    board: { ...board, doors: Object.fromEntries(doors) },
    survivors: Object.fromEntries(posed),
    companions: {},
    zombies: Object.fromEntries(cast.hordes.map(([spot, horde]) => [at(spot), horde])),
    objectives: { [at(cast.objective)]: {} },
    spawns: [],
    clock: { hour: 0, night: true, until: 7 },
  };
  return { ...scene, view };
}
