import type { Floorplan, Place } from "../geometry/floorplan";
import { type Facing, middle, type Point } from "../geometry/shapes";

/** The cell is kept as well as the Zone, so that a walk through a long room stays in its lane. */
export interface Foothold {
  zone: string;
  at: Point;
}

const HEADINGS: Record<Facing, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** A step aside counts as this many ahead. */
const SWERVE = 6;

export const footholdIn = ({ id, cells, main }: Place): Foothold => ({
  zone: id,
  at: middle(cells[0] ?? main),
});

/** The next Zone that way as the board is drawn, walls or no walls. A vault lies beside it. */
export function stepFrom(plan: Floorplan, from: Foothold, facing: Facing): Foothold {
  const heading = HEADINGS[facing];
  const choices = Object.values(plan.places)
    .filter(({ id }) => id !== from.zone)
    .flatMap(({ id, cells }) => cells.map((cell) => ({ zone: id, at: middle(cell) })))
    .flatMap((to) => {
      const [dx, dy] = [to.at.x - from.at.x, to.at.y - from.at.y];
      const ahead = dx * heading.x + dy * heading.y;
      const aside = Math.abs(dx * heading.y - dy * heading.x);
      return ahead > 0 ? [{ to, cost: ahead + SWERVE * aside }] : [];
    });
  return choices.sort((one, other) => one.cost - other.cost)[0]?.to ?? from;
}

/** The Zone with the next number, or with the one before. The last leads round to the first. */
export function turnPage(plan: Floorplan, from: Foothold, by: 1 | -1): Foothold {
  const places = Object.values(plan.places).sort((one, other) => one.number - other.number);
  const next = places.at((places.findIndex(({ id }) => id === from.zone) + by) % places.length);
  return next ? footholdIn(next) : from;
}
