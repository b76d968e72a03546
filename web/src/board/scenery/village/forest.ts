import { around, middle, overlaps, tile } from "../../geometry/shapes";
import { treetop } from "../common/greenery";
import { mottle } from "../light";
import type { Landscape } from "../theme";

const PLOT = 46;

export const forest: Landscape = (brush, places, chance) => {
  const town = places.flatMap((place) => place.cells);
  brush.fill(brush.bounds, "#39463a");
  mottle(brush, 4, 0.5, chance);
  for (const plot of chance.shuffled(tile(brush.bounds, PLOT))) {
    const { x, y } = middle(plot);
    const spot = { x: x + chance.within(PLOT / 2), y: y + chance.within(PLOT / 2) };
    if (chance.happens(0.4) || town.some((cell) => overlaps(cell, around(spot, PLOT)))) continue;
    brush.at(spot, 0, () => treetop(brush, chance));
  }
};
