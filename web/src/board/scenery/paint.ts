import { onSide, type Place } from "../geometry/floorplan";
import { enclose, grow, overlaps, type Point, type Rect } from "../geometry/shapes";
import { angleOf, Brush } from "./brush";
import { type Cast, castLooks } from "./casting";
import { Chance, luckOf } from "./chance";
import { type Commission, extentOf, SPILL } from "./commission";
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
 * All of a board that never changes. The plan alone decides it, so a game shows what the workshop
 * did. Each layer and spot has its own luck, so every size looks alike and an edit stays local.
 */
export function paintScenery(commission: Commission, theme: Theme): OffscreenCanvas {
  const { plan, pixels, night } = commission;
  const { bounds } = plan;
  const scale = Math.min(MOST_SCALE, Math.sqrt(pixels / (bounds.width * bounds.height)));
  const brush = new Brush(extentOf(commission), scale);
  const all = Object.values(plan.places).sort((a, b) => (a.id < b.id ? -1 : 1));
  const town = enclose(all.flatMap((place) => place.cells));
  const signs = hangSigns(castLooks(all, theme));
  const near = grow(brush.bounds, SPILL);
  const places = all.filter((place) => place.cells.some((cell) => overlaps(cell, near)));
  const cast = castLooks(places, theme);
  const cells = places.flatMap((place) => place.cells);

  paintFloors(brush, cast, town);
  theme.roads?.(brush, places, luckOf("roads", town));
  const zones = cast.map(({ place, look: usual }): Lit => {
    const look =
      place.id === plan.exit
        ? { ...usual, decals: [theme.exit], props: [], feature: undefined, lamp: undefined }
        : usual;
    const lights = [
      ...dress(brush, place, look, town),
      ...signs.filter(({ side }) => side.beyond === place.id).map(glowOf),
    ];
    const burning = !place.dark && (night || place.kind !== "street");
    return { place, look, lights: burning ? lights : [] };
  });
  brush.inside(cells, () => {
    for (const { size, strength } of MOTTLES.filter((each) => each.size * scale >= 1)) {
      mottle(brush, size, strength, new Chance(size), town);
    }
    paintLight(brush, zones, night);
  });

  const edges = edgesOf(places);
  paintBorders(brush, edges);
  paintWalls(brush, edges, theme, luckOf("walls", town));
  for (const sign of signs) paintSign(brush, sign, night);
  const lights = zones.flatMap((zone) => zone.lights);
  brush.inside(cells, () => paintFlames(brush, lights));
  return brush.canvas;
}

/** Streets that look alike are paved as one, from the town's corner, so that no seam shows. */
function paintFloors(brush: Brush, cast: Cast[], town: Rect): void {
  const floors = new Map<Look | Place, Cast[]>();
  for (const zone of cast) {
    const key = zone.place.kind === "street" ? zone.look : zone.place;
    floors.set(key, [...(floors.get(key) ?? []), zone]);
  }
  for (const [first, ...rest] of floors.values()) {
    if (!first) continue;
    const cells = [first, ...rest].flatMap(({ place }) => place.cells);
    const [area, chance] =
      first.place.kind === "street"
        ? [town, new Chance("paving")]
        : [enclose(cells), new Chance("floor", first.place.id)];
    const seen = cells.filter((cell) => overlaps(cell, brush.bounds));
    brush.inside(cells, () => lay(brush, area, first.look.floor, chance, seen));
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
