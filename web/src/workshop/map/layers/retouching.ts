/** What to paint after an edit: a patch over the pictures so far or, failing that, a new one. */

import type { Floorplan } from "../../../board/geometry/floorplan";
import {
  CELL,
  coordinates,
  enclose,
  grow,
  type Rect,
  type Size,
  tile,
} from "../../../board/geometry/shapes";
import { type Commission, SPILL } from "../../../board/scenery/commission";
import { rectPath } from "./paths";

/** A patch overlaps the hole that is cut for it, or a hairline would show between the two. */
const HEM = 12;
const LARGEST_SHARE = 0.8;

const areaOf = ({ width, height }: Size) => width * height;

/** Each Zone's cells, by all that decides its picture. */
function likenesses({ places, exit }: Floorplan): Map<string, Rect[]> {
  return new Map(
    Object.values(places).map(({ id, kind, look, dark, color, cells, sides, hatches }) => {
      const shape = [
        cells.map(coordinates),
        sides.map(({ border }) => border),
        hatches.map(({ rect }) => rect),
      ];
      return [JSON.stringify([id, kind, look, !dark, color, id === exit, shape]), cells];
    }),
  );
}

/** The commission that makes a picture of `was` into one of `now`. None, if they look alike. */
export function retouch(was: Commission, now: Commission): Commission | undefined {
  if (was.theme !== now.theme || was.night !== now.night) return now;
  const [before, after] = [likenesses(was.plan), likenesses(now.plan)];
  const changed = [...before, ...after].flatMap(([likeness, cells]) =>
    before.has(likeness) && after.has(likeness) ? [] : cells,
  );
  if (changed.length === 0) return undefined;
  const hole = enclose(tile(grow(enclose(changed), SPILL), CELL));
  if (areaOf(hole) > LARGEST_SHARE * areaOf(now.plan.bounds)) return now;
  return { ...now, detail: grow(hole, HEM) };
}

/** The paving is laid from the corner, so once that has moved a patch shows its seams. */
export const linesUp = (was: Commission, now: Commission): boolean =>
  coordinates(was.plan.bounds) === coordinates(now.plan.bounds);

/** A CSS `clip-path` for a picture, with holes for later patches: they may leave the desk bare. */
export function cutOut(picture: Rect, patches: readonly Rect[]): string {
  const holes = patches.flatMap((patch) => tile(grow(patch, -HEM), CELL));
  const paths = [picture, ...holes].map((rect) =>
    rectPath({ ...rect, x: rect.x - picture.x, y: rect.y - picture.y }),
  );
  return `path(evenodd, "${[...new Set(paths)].join("")}")`;
}
