import { onSide, type Place } from "../geometry/floorplan";
import { enclose } from "../geometry/shapes";
import { angleOf, Brush } from "./brush";
import { Chance } from "./chance";
import type { Commission } from "./commission";
import { furnish } from "./furnish";
import { type Lit, mottle, paintFlames, paintLight } from "./light";
import { lay } from "./masonry";
import { type Light, paintParts } from "./props";
import type { Look, Theme } from "./theme";
import { VILLAGE } from "./village";
import { edgesOf, paintBorders, paintFootings, paintWalls } from "./walls";

const MOST_SCALE = 3.5;
const MOTTLES = [
  { size: 1, strength: 0.2 },
  { size: 7, strength: 0.16 },
  { size: 36, strength: 0.26 },
];

/** All of a board that never changes. Each layer has luck of its own, so every size looks alike. */
export function paintScenery({ plan, seed, pixels }: Commission, theme = VILLAGE): ImageBitmap {
  const { bounds } = plan;
  const scale = Math.min(MOST_SCALE, Math.sqrt(pixels / (bounds.width * bounds.height)));
  const brush = new Brush(bounds, scale);
  const places = Object.values(plan.places);
  const cast = castLooks(places, theme, new Chance(seed, "looks"));

  paintFloors(brush, cast, seed);
  const zones = cast.map(({ place, look: usual }): Lit => {
    const look =
      place.id === plan.exit
        ? { ...usual, decals: [theme.exit], props: [], feature: undefined, lamp: undefined }
        : usual;
    return { place, look, lights: dress(brush, place, look, new Chance(seed, place.id)) };
  });
  const cells = places.flatMap((place) => place.cells);
  brush.inside(cells, () => {
    for (const { size, strength } of MOTTLES.filter((each) => each.size * scale >= 1)) {
      mottle(brush, size, strength, new Chance(seed, size));
    }
    paintLight(brush, zones);
  });

  const edges = edgesOf(places);
  paintBorders(brush, edges);
  paintWalls(brush, edges, theme.wall, new Chance(seed, "walls"));
  const lights = zones.flatMap((zone) => zone.lights);
  brush.inside(cells, () => paintFlames(brush, lights));
  return brush.canvas.transferToImageBitmap();
}

type Cast = Pick<Lit, "place" | "look">;

/** Ordinary rooms are dealt their looks in turn, so that neighbours differ. */
function castLooks(places: Place[], theme: Theme, chance: Chance): Cast[] {
  const deck = chance.shuffled(theme.ordinary);
  const rooms = places.filter((place) => place.kind === "room" && !place.look);
  return places.map((place) => {
    const dealt = deck.at(rooms.indexOf(place) % deck.length) ?? theme.ordinary[0];
    const usual = place.kind === "room" ? dealt : theme[place.kind];
    return { place, look: theme.named[place.look ?? ""] ?? usual };
  });
}

/** Streets that look alike are paved as one, so that no seam shows between them. */
function paintFloors(brush: Brush, cast: Cast[], seed: string): void {
  const floors = new Map<Look | Place, Cast[]>();
  for (const zone of cast) {
    const key = zone.place.kind === "street" ? zone.look : zone.place;
    floors.set(key, [...(floors.get(key) ?? []), zone]);
  }
  for (const [first, ...rest] of floors.values()) {
    if (!first) continue;
    const cells = [first, ...rest].flatMap(({ place }) => place.cells);
    const chance = new Chance(seed, "floor", first.place.id);
    brush.inside(cells, () => lay(brush, enclose(cells), first.look.floor, chance, cells));
  }
}

/** Paints what lies and stands in a Zone, and returns the lights among it. */
function dress(brush: Brush, place: Place, look: Look, chance: Chance): Light[] {
  const lights: Light[] = [];
  brush.inside(place.cells, () => {
    lights.push(...look.decals.flatMap((decal) => decal(brush, place, chance)));
    paintFootings(brush, place);
  });
  for (const { prop, side, along, into } of furnish(place, look, chance)) {
    brush.at(onSide(side, along, into), angleOf(side), () => paintParts(brush, prop.parts));
    lights.push(
      ...prop.lights.map((light) => ({
        ...light,
        ...onSide(side, along + light.x, into + light.y),
      })),
    );
  }
  return lights;
}
