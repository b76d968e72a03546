import type { Hsl } from "../chance";
import type { Masonry } from "../masonry";

export const planks = (tone: Hsl): Masonry => ({
  length: 54,
  course: 100 / 11,
  tone,
  variety: 4,
  uneven: 0.4,
  joint: 0.7,
  grain: true,
});

export const earth = (tone: Hsl): Masonry => ({
  length: 100,
  course: 100,
  tone,
  variety: 0,
  uneven: 0,
  joint: 0,
});

export const tiles = (size: number, tone: Hsl, chequer?: Hsl): Masonry => ({
  length: size,
  course: size,
  tone,
  chequer,
  variety: 2,
  uneven: 0,
  joint: 0.5,
});
