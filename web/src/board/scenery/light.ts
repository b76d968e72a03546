import { middle, type Rect } from "../geometry/shapes";
import { Brush } from "./brush";
import type { Cast } from "./casting";
import type { Chance } from "./chance";
import type { Light } from "./props";

export interface Lit extends Cast {
  lights: Light[];
}

/** Light has no fine detail, so its sheet can be coarse. */
const SHEET_SCALE = 0.5;
const GLOW_REACH = 88;
const DAY = { outdoors: "#f8edd4", indoors: "#c4beba", shadow: "#8890b0" };
const UNLIT = { day: "#7c809c", night: "#545a80" };
/** Where the top of a wall throws its shadow, from its foot. */
const SUNFALL = { x: 20, y: 27 };

function ambientOf({ place, look }: Cast, night: boolean): string {
  if (place.dark) return night ? UNLIT.night : UNLIT.day;
  if (night) return look.ambient;
  return place.kind === "street" ? DAY.outdoors : DAY.indoors;
}

function shadowOf({ x, y, width, height }: Rect): string {
  const { x: dx, y: dy } = SUNFALL;
  return `M${x} ${y}h${width}l${dx} ${dy}v${height}h${-width}l${-dx} ${-dy}Z`;
}

const isOutdoors = ({ place }: Cast) => place.kind === "street";

function shine(sheet: Brush, { place, look, lights }: Lit, mode: GlobalCompositeOperation): void {
  sheet.blending("screen", 1, () => {
    for (const cell of place.cells) if (look.glow) sheet.pool(middle(cell), GLOW_REACH, look.glow);
  });
  sheet.blending(mode, 0.92, () => {
    for (const light of lights) sheet.pool(light, light.reach, light.color);
  });
}

/** Multiplies in a map of the light. A room keeps its own, and the streets share theirs. */
export function paintLight(brush: Brush, zones: readonly Lit[], night: boolean): void {
  const sheet = new Brush(brush.bounds, Math.min(SHEET_SCALE, brush.scale));
  const streets = zones.filter(isOutdoors).flatMap(({ place }) => place.cells);
  for (const zone of zones) {
    for (const cell of zone.place.cells) sheet.fill(cell, ambientOf(zone, night));
  }
  if (!night) {
    const rooms = zones.flatMap(({ place }) => (place.kind === "room" ? place.cells : []));
    sheet.inside(streets, () => sheet.shape(rooms.map(shadowOf).join(""), DAY.shadow));
  }
  const powered = zones.filter(({ place }) => !place.dark);
  // Added to moonlight a flame turns pink, so outdoors it takes the moonlight's place.
  sheet.inside(streets, () => {
    for (const zone of powered.filter(isOutdoors)) shine(sheet, zone, "source-over");
  });
  for (const zone of powered.filter((each) => !isOutdoors(each)))
    sheet.inside(zone.place.cells, () => shine(sheet, zone, "screen"));
  brush.blending("multiply", 1, () => brush.stretch(sheet.canvas));
  brush.blending("overlay", 0.34, () => brush.stretch(sheet.canvas));
}

export function paintFlames(brush: Brush, lights: readonly Light[]): void {
  for (const light of lights.filter(({ flame }) => flame > 0)) {
    brush.blending("overlay", 0.24, () => brush.pool(light, light.flame * 20, light.color));
    brush.blending("screen", 0.8, () => brush.pool(light, light.flame * 6.5, light.color));
    brush.disc(light, light.flame, "#fff7e0");
  }
}

/** Random greys, stretched over the board: small ones are grit, large ones hide the grid. */
export function mottle(
  brush: Brush,
  size: number,
  strength: number,
  chance: Chance,
  over = brush.bounds,
): void {
  const image = new ImageData(Math.ceil(over.width / size), Math.ceil(over.height / size));
  const { data, width, height } = image;
  for (let row = 0, index = 0; row < height; row++) {
    const ofRow = chance.branch();
    for (let column = 0; column < width; column++, index += 4) {
      data[index] = data[index + 1] = data[index + 2] = ofRow.between(30, 225);
      data[index + 3] = 255;
    }
  }
  const sheet = new OffscreenCanvas(width, height);
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  const covered = { ...over, width: width * size, height: height * size };
  brush.blending("soft-light", strength, () => brush.stretch(sheet, covered));
}
