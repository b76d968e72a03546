import { outlineOf } from "../geometry/outline";
import { cut, FACINGS, middle, type Rect } from "../geometry/shapes";
import { Brush, TURN } from "./brush";
import { Chance } from "./chance";
import { type Commission, extentOf, OUTSKIRTS } from "./commission";
import { mottle } from "./light";
import type { Theme } from "./theme";

const DUSK = "#3b4460";
const HAZE = "#8a8c92";

/** What lies round the board: dark and soft, so that nobody takes it for a Zone. */
export function paintOutskirts(commission: Commission, theme: Theme): OffscreenCanvas {
  const { plan, pixels, night } = commission;
  const bounds = extentOf(commission);
  const brush = new Brush(bounds, Math.sqrt(pixels / (bounds.width * bounds.height)));
  const chance = new Chance("outskirts");
  const places = Object.values(plan.places);

  theme.outskirts(brush, places, chance);
  mottle(brush, 110, 0.7, chance);
  brush.blending("multiply", 1, () => brush.fill(bounds, night ? DUSK : HAZE));
  const footprint = places.map((place) => outlineOf(place, 0, 0)).join("");
  brush.casting(26, "#000", () => brush.line(footprint, "#050507", 22));
  fadeOut(brush, bounds);
  return brush.canvas;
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
