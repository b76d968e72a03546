import { around, CELL, grow, middle, type Rect, tile } from "../../geometry/shapes";
import { type Brush, TURN } from "../brush";
import { type Chance, type Hsl, times } from "../chance";
import { OUTSKIRTS } from "../commission";
import { ORIGIN } from "../common/decals";
import { treetop } from "../common/greenery";
import { knob, paintParts, slab } from "../props";
import type { Landscape } from "../theme";
import { surveyRoads } from "./lanes";
import { HAZARD } from "./palette";
import { car } from "./traffic";

/** Blocks of roofs, through which the board's roads run on. */
export const rooftops: Landscape = (brush, places, chance) => {
  brush.fill(brush.bounds, "#3c3e44");
  for (const plot of tile(brush.bounds, CELL)) {
    brush.at(middle(plot), (chance.pick([0, 1, 2, 3]) * TURN) / 4, () =>
      chance.happens(0.16) ? treetop(brush, chance) : roof(brush, chance),
    );
  }
  const ends = surveyRoads(places).flatMap(({ ways }) => ways.filter((way) => !way.beyond));
  for (const side of ends) {
    brush.along(side, () => {
      brush.box(0, -OUTSKIRTS, CELL, OUTSKIRTS, "#8a8984");
      brush.box(20, -OUTSKIRTS, CELL - 40, OUTSKIRTS, "#55585f");
      brush.line(`M50 0V${-OUTSKIRTS}`, HAZARD, 2, [0, 6, 13, 6]);
      const spot = { x: chance.pick([46, 78]), y: -chance.between(75, 200) };
      brush.at(spot, TURN / 4 + chance.within(0.3), () => paintParts(brush, car(chance).parts));
    });
  }
};

function roof(brush: Brush, chance: Chance): void {
  const top: Rect = around(ORIGIN, chance.between(78, 96), chance.between(70, 96));
  const tone = chance.pick<Hsl>([
    [215, 8, 40],
    [14, 22, 36],
    [40, 8, 44],
  ]);
  brush.casting(8, "#000", () =>
    brush.fill(top, chance.shade([tone[0], tone[1], tone[2] + 12], 3)),
  );
  brush.fill(grow(top, -3.5), chance.shade(tone, 4));
  const vents = times(chance.pick([1, 2, 3]), (n) => [
    slab(n * 15 - 28, -26, 12, 12, "#9aa0a8"),
    knob(n * 15 - 22, -20, 4.2, "#34373e"),
  ]);
  const extra = chance.pick([
    slab(2, 4, 26, 18, "#55809c"),
    knob(14, 14, 11, "#8a6a48"),
    slab(-26, 6, 20, 20, "#74787f"),
  ]);
  paintParts(brush, [...vents.flat(), extra]);
}
