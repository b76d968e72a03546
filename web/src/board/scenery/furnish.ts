import { DOOR_WIDTH, onSide, type Place, type Side, WALL } from "../geometry/floorplan";
import {
  around,
  CELL,
  enclose,
  grow,
  middle,
  overlaps,
  type Point,
  type Rect,
} from "../geometry/shapes";
import { type Chance, times } from "./chance";
import { ORIGIN } from "./common/decals";
import type { Prop } from "./props";
import type { Look } from "./theme";

export interface Placed {
  prop: Prop;
  side: Side;
  /** From the start of the side, and from the side into its cell. */
  along: number;
  into: number;
  footprint: Rect;
}

const SKIRTING = WALL / 2 + 1.5;
const HEART = 34;
const TRIES = 4;
/** Lamps hang on a chequer that begins at the board's corner. This many of the cells between get one too. */
const EXTRA_LAMPS = 0.25;

const against = (side: Side, along: number, into: number, width: number, depth: number) =>
  enclose([onSide(side, along, into), onSide(side, along + width, into + depth)]);

/** What play needs kept clear: the middle of a Zone, the ways out of it, and its hatches. */
function reserved({ main, sides, hatches }: Place): Rect[] {
  const heart = around(
    middle(main),
    HEART + (main.width - CELL) / 2,
    HEART + (main.height - CELL) / 2,
  );
  const ways = sides
    .filter(({ border }) => border === "door" || border === "arch" || border === "open")
    .map((side) => against(side, (CELL - DOOR_WIDTH) / 2, 0, DOOR_WIDTH, 24));
  return [heart, ...ways, ...hatches.map((hatch) => grow(hatch.rect, 2))];
}

/** Tries each prop against the walls, and drops those that find no room. */
export function furnish(
  place: Place,
  look: Look,
  chance: Chance,
  corner: Point = ORIGIN,
): Placed[] {
  const taken = reserved(place);
  const backs = place.sides.filter(
    ({ border }) => border !== "inside" && (look.open || border !== "open"),
  );

  function stand(prop: Prop): Placed[] {
    const last = CELL - SKIRTING - prop.width;
    for (const side of times(TRIES, () => chance.shuffled(backs)).flat()) {
      const along = chance.pick([SKIRTING, last, chance.between(SKIRTING, last)]);
      const footprint = against(side, along, SKIRTING, prop.width, prop.depth);
      if (taken.some((rect) => overlaps(rect, footprint))) continue;
      taken.push(grow(footprint, 1));
      return [{ prop, side, along, into: SKIRTING, footprint }];
    }
    return [];
  }

  const lamps = place.cells
    .filter(
      ({ x, y }) => (x - corner.x + y - corner.y) % (2 * CELL) === 0 || chance.happens(EXTRA_LAMPS),
    )
    .map(() => look.lamp);
  const count = Math.floor(look.density * place.cells.length + chance.between(0, 1));
  const listed = place.kind === "street" ? chance.shuffled(look.props) : look.props;
  const makers = [look.feature, ...lamps, ...times(count, (n) => listed[n % listed.length])];
  return makers.flatMap((make) => (make ? stand(make(chance)) : []));
}
