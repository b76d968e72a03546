import { onSide, type Side } from "../geometry/floorplan";
import { CELL } from "../geometry/shapes";
import type { Brush } from "./brush";
import type { Cast } from "./casting";
import { Chance } from "./chance";
import { ORIGIN } from "./common/decals";
import { flame, type Light } from "./props";
import type { Neon } from "./theme";

export interface Sign extends Neon {
  side: Side;
}

/** Out over the pavement and off centre: in the middle of its wall it would pass for a lock. */
const spotOf = (side: Side) => onSide(side, CELL * 0.7, -13);

/** One for each room with power and a blank wall on a street, unless that street has its like. */
export function hangSigns(cast: readonly Cast[]): Sign[] {
  const streets = new Set(cast.flatMap(({ place }) => (place.kind === "street" ? place.id : [])));
  const signs = cast.flatMap(({ place, look: { neon } }) => {
    const fronts = place.sides.filter(
      ({ border, beyond = "" }) => border === "wall" && streets.has(beyond),
    );
    const [side] = new Chance("sign", place.id).shuffled(fronts);
    return neon && side && !place.dark ? { ...neon, side } : [];
  });
  return [...new Map(signs.map((sign) => [`${sign.side.beyond}${sign.color}`, sign])).values()];
}

export function glowOf({ side, color }: Sign): Light {
  const { x, y } = spotOf(side);
  return flame(x, y, 66, 0, color);
}

export function paintSign(brush: Brush, { side, path, color }: Sign, night: boolean): void {
  brush.at(spotOf(side), 0, () => {
    brush.blending("multiply", 0.8, () => brush.pool(ORIGIN, 19, "#08060c"));
    brush.with({ lineCap: "round" }, () => {
      brush.line(path, "#000a", 3.6);
      brush.blending("screen", night ? 0.3 : 0.14, () => brush.line(path, color, 7));
      brush.line(path, color, 2);
      brush.line(path, "#fffd", 0.8);
    });
  });
}
