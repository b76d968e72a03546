import { onSide, type Side } from "../../geometry/floorplan";
import { CELL, coordinates, middle } from "../../geometry/shapes";
import { type Brush, circle } from "../brush";
import { type Chance, type Luck, times } from "../chance";
import { ORIGIN } from "../common/decals";
import type { Theme } from "../theme";
import { type Stretch, surveyRoads } from "./lanes";
import { HAZARD, ROAD_PAINT } from "./palette";

const PAVEMENT = 20;
const SLAB = 12.5;
/** From the gutter inward: each coat's colour, and how far it reaches past the kerb. */
const COATS = [
  ["#00000050", 2.2],
  ["#c2c0b8", 0],
  ["#55565a", -2.2],
  ["#96958f", -2.7],
] as const;

export const roads: Theme["roads"] = (brush, places, luck) => {
  const stretches = surveyRoads(places);
  const kerbs = stretches.flatMap((stretch) => stretch.kerbs);
  brush.inside(
    stretches.map(({ cell }) => cell),
    () => {
      for (const stretch of stretches) markRoad(brush, stretch, luck(middle(stretch.cell)));
      layPavements(brush, kerbs, luck);
    },
  );
};

function markRoad(brush: Brush, { cell, ways, wide, crossings }: Stretch, chance: Chance): void {
  const centre = middle(cell);
  if (chance.happens(0.3)) {
    const [width, height] = [chance.between(16, 34), chance.between(12, 22)];
    brush.box(
      centre.x - chance.between(0, 30),
      centre.y - chance.between(0, 26),
      width,
      height,
      "#0000001c",
      2,
    );
  }
  for (const side of crossings) {
    brush.along(side, () => brush.line("M24 11H77", `${ROAD_PAINT}d8`, 14, [4.8, 4.8]));
  }
  const [from, to] = ways.map((side) => coordinates(onSide(side, CELL / 2)));
  if (from && ways.length <= 2 && !wide) {
    const bend = coordinates(centre);
    brush.line(`M${from}Q${bend} ${to ?? bend}`, `${HAZARD}d0`, 2, [0, 6, 13, 6]);
  }
  if (chance.happens(0.3)) {
    const spot = { x: centre.x + chance.within(22), y: centre.y + chance.pick([-16, 16]) };
    brush.at(spot, chance.within(1), () => manhole(brush));
  }
}

function manhole(brush: Brush): void {
  brush.disc(ORIGIN, 6, "#2b2c31");
  brush.line(`${circle(4.8)}M-3 -2h6M-3.6 0h7.2M-3 2h6`, "#6c6f76", 0.7);
}

/** A pavement is a fat line with round ends, which turns every corner by itself. */
function layPavements(brush: Brush, kerbs: Side[], luck: Luck): void {
  const path = kerbs.map(({ from, to }) => `M${coordinates(from)}L${coordinates(to)}`).join("");
  brush.with({ lineCap: "round" }, () => {
    for (const [color, reach] of COATS) brush.line(path, color, 2 * (PAVEMENT + reach));
  });
  for (const side of kerbs) {
    const chance = luck(onSide(side, CELL / 2, PAVEMENT));
    brush.along(side, () => {
      times(CELL / SLAB, (n) => {
        brush.box(
          n * SLAB,
          0,
          SLAB,
          PAVEMENT - 2.7,
          chance.pick(["#0000", "#00000014", "#ffffff10"]),
        );
        brush.box(n * SLAB, 0, 0.6, PAVEMENT - 2.7, "#0005");
      });
      if (chance.happens(0.3))
        brush.line(`M${chance.between(24, 66)} 22.5h9`, "#101014", 3.6, [1.2, 0.7]);
    });
  }
}
