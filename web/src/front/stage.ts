import type { Cell, QuestEntry, View, ZoneId } from "../protocol/types";

/** Counted in cells from a point of a street. */
export type Spot = readonly [across: number, down: number];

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

export function bestStreet(quests: QuestEntry[]): Scene | undefined {
  const scenes = quests.flatMap(({ preview: view }) =>
    Object.values(view.board.zones).flatMap(({ kind, cells }) =>
      kind === "street" ? cells.map((anchor) => ({ view, anchor })) : [],
    ),
  );
  return scenes
    .map((scene) => ({ scene, charm: charm(scene) }))
    .sort((a, b) => b.charm - a.charm)[0]?.scene;
}
