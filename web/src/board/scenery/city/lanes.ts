import { onSide, type Place, type Side } from "../../geometry/floorplan";
import { CELL, coordinates, middle, type Point, type Rect } from "../../geometry/shapes";

/** One cell of tarmac. */
export interface Stretch {
  cell: Rect;
  /** The sides that traffic crosses, */
  ways: Side[];
  /** and the others, which have a pavement. */
  kerbs: Side[];
  /** Part of a square, or of a road too wide for one lane each way. */
  wide: boolean;
  /** The ways out of a junction that run from one pavement to another. */
  crossings: Side[];
}

/** These looks have ground of their own. */
const OFF_ROAD = ["park", "parking"];

const isRoad = ({ kind, look = "" }: Place) => kind === "street" && !OFF_ROAD.includes(look);

/** Reads a network of roads into a board's streets. */
export function surveyRoads(places: readonly Place[]): Stretch[] {
  const paved = places.filter(({ kind, look }) => kind === "street" && look !== "park");
  const names = new Set(paved.map(({ id }) => id));
  const joins = ({ border, beyond = "" }: Side) => border !== "wall" && names.has(beyond);
  const meeting = new Map<string, number>();
  for (const { from } of paved.flatMap((place) => place.sides).filter(joins))
    meeting.set(coordinates(from), (meeting.get(coordinates(from)) ?? 0) + 1);
  // Four cells that are open to each other meet at a corner with no pavement.
  const isOpen = (corner: Point) => meeting.get(coordinates(corner)) === 4;

  return places.filter(isRoad).flatMap(({ cells, sides }) =>
    cells.map((cell) => {
      const own = sides.filter(
        (side) => coordinates(onSide(side, CELL / 2, CELL / 2)) === coordinates(middle(cell)),
      );
      const joinsAt = (index: number) => own.some((side, n) => n === index % 4 && joins(side));
      // A road runs on off the board, unless it has met another that follows the rim.
      const runsOn = (n: number) => joinsAt(n + 2) && !(joinsAt(n + 1) && joinsAt(n + 3));
      const ways = own.filter((side, n) => joins(side) || (side.border === "rim" && runsOn(n)));
      const narrow = ways.filter(({ from, to }) => !isOpen(from) && !isOpen(to));
      return {
        cell,
        ways,
        kerbs: own.filter((side) => !ways.includes(side)),
        wide: narrow.length < ways.length,
        crossings: ways.length > 2 ? narrow : [],
      };
    }),
  );
}
