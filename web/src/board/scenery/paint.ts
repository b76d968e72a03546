import { onSide, type Place } from "../geometry/floorplan";
import { enclose, type Point } from "../geometry/shapes";
import { angleOf, Brush } from "./brush";
import { type Cast, castLooks } from "./casting";
import { Chance } from "./chance";
import type { Commission } from "./commission";
import { furnish } from "./furnish";
import { type Lit, mottle, paintFlames, paintLight } from "./light";
import { lay } from "./masonry";
import { glowOf, hangSigns, paintSign } from "./neon";
import { type Light, paintParts } from "./props";
import type { Look, Theme } from "./theme";
import { edgesOf, paintBorders, paintFootings, paintWalls } from "./walls";

const MOST_SCALE = 3.5;
const MOTTLES = [
  { size: 1, strength: 0.2 },
  { size: 7, strength: 0.16 },
  { size: 36, strength: 0.26 },
];

/**
 * All of a board that never changes. Each layer has luck of its own, so every size looks alike, and
 * the plan alone decides it, so a game shows what the workshop did.
 */
export function paintScenery(commission: Commission, theme: Theme): OffscreenCanvas {
  const { plan, pixels, night } = commission;
  const { bounds } = plan;
  const scale = Math.min(MOST_SCALE, Math.sqrt(pixels / (bounds.width * bounds.height)));
  const brush = new Brush(bounds, scale);
  const places = Object.values(plan.places).sort((a, b) => (a.id < b.id ? -1 : 1));
  const cast = castLooks(places, theme);
  const signs = hangSigns(cast);
  const cells = places.flatMap((place) => place.cells);
  const corner = enclose(cells);

  paintFloors(brush, cast);
  theme.roads?.(brush, places, new Chance("roads"));
  const zones = cast.map(({ place, look: usual }): Lit => {
    const look =
      place.id === plan.exit
        ? { ...usual, decals: [theme.exit], props: [], feature: undefined, lamp: undefined }
        : usual;
    const lights = [
      ...dress(brush, place, look, corner),
      ...signs.filter(({ side }) => side.beyond === place.id).map(glowOf),
    ];
    const burning = !place.dark && (night || place.kind !== "street");
    return { place, look, lights: burning ? lights : [] };
  });
  brush.inside(cells, () => {
    for (const { size, strength } of MOTTLES.filter((each) => each.size * scale >= 1)) {
      mottle(brush, size, strength, new Chance(size));
    }
    paintLight(brush, zones, night);
  });

  const edges = edgesOf(places);
  paintBorders(brush, edges);
  paintWalls(brush, edges, theme, new Chance("walls"));
  for (const sign of signs) paintSign(brush, sign, night);
  const lights = zones.flatMap((zone) => zone.lights);
  brush.inside(cells, () => paintFlames(brush, lights));
  return brush.canvas;
}

/** Streets that look alike are paved as one, so that no seam shows between them. */
function paintFloors(brush: Brush, cast: Cast[]): void {
  const floors = new Map<Look | Place, Cast[]>();
  for (const zone of cast) {
    const key = zone.place.kind === "street" ? zone.look : zone.place;
    floors.set(key, [...(floors.get(key) ?? []), zone]);
  }
  for (const [first, ...rest] of floors.values()) {
    if (!first) continue;
    const cells = [first, ...rest].flatMap(({ place }) => place.cells);
    const chance = new Chance("floor", first.place.id);
    brush.inside(cells, () => lay(brush, enclose(cells), first.look.floor, chance, cells));
  }
}

/** Paints what lies and stands in a Zone, and returns the lights among it. */
function dress(brush: Brush, place: Place, look: Look, corner: Point): Light[] {
  const chance = new Chance(place.id);
  const lights: Light[] = [];
  brush.inside(place.cells, () => {
    lights.push(...look.decals.flatMap((decal) => decal(brush, place, chance)));
    paintFootings(brush, place);
  });
  for (const { prop, side, along, into } of furnish(place, look, chance, corner)) {
    brush.at(onSide(side, along, into), angleOf(side) + prop.tilt, () =>
      paintParts(brush, prop.parts),
    );
    lights.push(
      ...prop.lights.map((light) => ({
        ...light,
        ...onSide(side, along + light.x, into + light.y),
      })),
    );
  }
  return lights;
}
