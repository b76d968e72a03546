import { outlineOf } from "../geometry/outline";
import { around, cut, FACINGS, middle, overlaps, type Rect } from "../geometry/shapes";
import { Brush, TURN } from "./brush";
import { Chance, times } from "./chance";
import { type Commission, extentOf, OUTSKIRTS } from "./commission";
import { mottle } from "./light";

import { VILLAGE } from "./village";

const PLOT = 46;
const DUSK = "#3b4460";

/** What lies round the board: dark and soft, so that nobody takes it for a Zone. */
export function paintOutskirts(commission: Commission, theme = VILLAGE): ImageBitmap {
  const { plan, seed, pixels } = commission;
  const bounds = extentOf(commission);
  const brush = new Brush(bounds, Math.sqrt(pixels / (bounds.width * bounds.height)));
  const chance = new Chance(seed, "outskirts");
  const places = Object.values(plan.places);
  const town = places.flatMap((place) => place.cells);

  brush.fill(bounds, theme.outskirts.ground);
  mottle(brush, 4, 0.5, chance);
  for (const plot of chance.shuffled(plotsOf(bounds))) {
    const { x, y } = middle(plot);
    const spot = { x: x + chance.within(PLOT / 2), y: y + chance.within(PLOT / 2) };
    if (chance.happens(0.4) || town.some((cell) => overlaps(cell, around(spot, PLOT)))) continue;
    brush.at(spot, 0, () => theme.outskirts.growth(brush, chance));
  }
  mottle(brush, 110, 0.7, chance);
  brush.blending("multiply", 1, () => brush.fill(bounds, DUSK));
  const footprint = places.map((place) => outlineOf(place, 0, 0)).join("");
  brush.casting(26, "#000", () => brush.line(footprint, "#050507", 22));
  fadeOut(brush, bounds);
  return brush.canvas.transferToImageBitmap();
}

function plotsOf({ x, y, width, height }: Rect): Rect[] {
  return times(Math.ceil(height / PLOT), (row) =>
    times(Math.ceil(width / PLOT), (column) =>
      around({ x: x + column * PLOT, y: y + row * PLOT }, PLOT),
    ),
  ).flat();
}

function fadeOut(brush: Brush, bounds: Rect): void {
  const reach = bounds.width + bounds.height;
  for (const [quarter, facing] of FACINGS.entries()) {
    brush.at(middle(cut(bounds, facing, 0).strip), (quarter * TURN) / 4, () =>
      brush.blending("destination-out", 1, () =>
        brush.box(
          -reach,
          -2,
          2 * reach,
          OUTSKIRTS,
          brush.ramp(0, OUTSKIRTS - 2, ["#000", "#0007", "#0000"]),
        ),
      ),
    );
  }
}
