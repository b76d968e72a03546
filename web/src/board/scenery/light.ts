import type { Place } from "../geometry/floorplan";
import { middle } from "../geometry/shapes";
import { Brush } from "./brush";
import type { Chance } from "./chance";
import type { Light } from "./props";
import type { Look } from "./theme";

export interface Lit {
  place: Place;
  look: Look;
  lights: Light[];
}

/** Light has no fine detail, so its sheet can be coarse. */
const SHEET_SCALE = 0.5;
const GLOW_REACH = 88;

/** Multiplies in a map of the light. A room keeps its own, and the streets share theirs. */
export function paintLight(brush: Brush, zones: readonly Lit[]): void {
  const sheet = new Brush(brush.bounds, SHEET_SCALE);
  const streets = zones.flatMap(({ place }) => (place.kind === "street" ? place.cells : []));
  for (const { place, look } of zones) {
    for (const cell of place.cells) sheet.fill(cell, look.ambient);
  }
  for (const { place, look, lights } of zones) {
    const outdoors = place.kind === "street";
    sheet.inside(outdoors ? streets : place.cells, () => {
      sheet.blending("screen", 1, () => {
        for (const cell of place.cells)
          if (look.glow) sheet.pool(middle(cell), GLOW_REACH, look.glow);
      });
      // Added to moonlight a flame turns pink, so outdoors it takes the moonlight's place.
      sheet.blending(outdoors ? "source-over" : "screen", 0.92, () => {
        for (const light of lights) sheet.pool(light, light.reach, light.color);
      });
    });
  }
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
export function mottle(brush: Brush, size: number, strength: number, chance: Chance): void {
  const { width, height } = brush.bounds;
  const image = new ImageData(Math.ceil(width / size), Math.ceil(height / size));
  for (let index = 0; index < image.data.length; index += 4) {
    image.data.fill(chance.between(30, 225), index, index + 3);
    image.data[index + 3] = 255;
  }
  const sheet = new OffscreenCanvas(image.width, image.height);
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  brush.blending("soft-light", strength, () => brush.stretch(sheet));
}
