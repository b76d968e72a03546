import type { Horde, View, ZoneId } from "../protocol/types";

/** A place on the board, as shares of its width and height. */
type Spot = readonly [x: number, y: number];

const SURVIVORS: Spot[] = [
  [0.42, 0.5],
  [0.42, 0.5],
  [0.42, 0.17],
  [0.25, 0.5],
  [0.58, 0.17],
];

const HORDES: [Spot, Horde][] = [
  [[0.58, 0.5], { walker: 5 }],
  [[0.75, 0.5], { abomination: 1, runner: 2 }],
  [[0.75, 0.17], { fatty: 1 }],
  [[0.92, 0.5], { walker: 3 }],
  [[0.42, 0.83], { necromancer: 1 }],
];

const OBJECTIVE: Spot = [0.75, 0.17];

function zoneAt({ board }: View, [x, y]: Spot): ZoneId {
  const cells = Object.entries(board.zones).flatMap(([zone, { cells }]) =>
    cells.map((cell) => ({
      zone,
      distance: Math.hypot(cell.x + 0.5 - x * board.width, cell.y + 0.5 - y * board.height),
    })),
  );
  return cells.sort((a, b) => a.distance - b.distance)[0]?.zone ?? board.start;
}

/** Poses figures on a quest's opening position, for a picture. */
export function stage(opening: View): View {
  const posed = Object.entries(opening.survivors).flatMap(([who, survivor], index) => {
    const spot = SURVIVORS[index];
    return spot ? [[who, { ...survivor, zone: zoneAt(opening, spot) }] as const] : [];
  });
  // A vault's hatch would lead to nothing in the picture.
  const doors = Object.entries(opening.board.doors).filter(([, { edges }]) => edges.length > 0);
  return {
    ...opening,
    board: { ...opening.board, doors: Object.fromEntries(doors) },
    objectives: { [zoneAt(opening, OBJECTIVE)]: {} },
    survivors: Object.fromEntries(posed),
    zombies: Object.fromEntries(HORDES.map(([spot, horde]) => [zoneAt(opening, spot), horde])),
  };
}
