import type { Brush } from "../brush";
import { type Chance, type Hsl, times } from "../chance";
import { knob, type PropMaker, prop, slab } from "../props";
import { onCircle } from "./decals";
import { LINEN, STONE } from "./palette";

const LEAF: Hsl = [100, 42, 36];

/** Leaves that close in on the middle, and grow paler as they rise. */
export const foliage = (x: number, y: number, radius: number, chance: Chance) =>
  times(22, (n) => {
    const [far, angle] = [radius * 0.66 * (1 - n / 24), n * 2.4];
    const tone = chance.shade([LEAF[0], LEAF[1], LEAF[2] + n * 0.7], 4);
    return knob(x + far * Math.cos(angle), y + far * Math.sin(angle), radius * 0.34, tone);
  });

export const bush: PropMaker = (chance) => prop(17, 17, foliage(8.5, 8.5, 8.5, chance));

export const tree: PropMaker = (chance) =>
  prop(
    22,
    22,
    foliage(11, 11, 14, chance),
    times(6, () => knob(11 + chance.within(9), 11 + chance.within(9), 1.1, "#e8503c")),
  );

export const flowerbed: PropMaker = (chance) =>
  prop(
    36,
    13,
    slab(0, 0, 36, 13, STONE, 3),
    slab(1.6, 1.6, 32.8, 9.8, "#3a2a1c", 2),
    times(14, (n) => {
      const [x, y] = [4.5 + n * 2.1, chance.between(4, 9)];
      return [
        knob(x, y, 2.3, chance.shade(LEAF, 5)),
        knob(x, y, 1.1, chance.pick(["#f08aa8", "#f5dc55", LINEN])),
      ];
    }),
  );

export function treetop(brush: Brush, chance: Chance): void {
  const [radius, hue] = [chance.between(18, 36), chance.between(85, 160)];
  brush.pool({ x: 5, y: 8 }, radius * 1.7, "#000000");
  times(30, (n) => {
    const { x, y } = onCircle(
      radius * 0.8 * Math.sqrt(1 - n / 30),
      n * 0.382 + chance.within(0.05),
    );
    const size = radius * chance.between(0.2, 0.32);
    brush.disc({ x: x + 0.8, y: y + 1.2 }, size, "#0004");
    brush.disc({ x, y }, size, chance.shade([hue, 26, 24 + n * 0.6 - (7 * (x + y)) / radius], 3));
  });
}
