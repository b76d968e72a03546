import { type Chance, times } from "../chance";
import {
  dye,
  EMBER,
  GOLD,
  IRON,
  LINEN,
  MARBLE,
  OAK,
  SOOT,
  STEEL,
  STONE,
  STRAW,
  WALNUT,
} from "../common/palette";
import { flame, knob, type PropMaker, prop, rod, slab } from "../props";
import { candle, openBook } from "./household";

const BONE = "#ddd4bc";
const WITCHFIRE = "#6dffa8";

const skull = (x: number, y: number) => [
  slab(x - 1.5, y + 1, 3, 3, BONE),
  knob(x, y, 2.7, BONE),
  [-1.1, 1.1].map((eye) => knob(x + eye, y + 0.4, 0.45, SOOT)),
];

const coals = (x: number, y: number, spread: number, chance: Chance) =>
  times(12, () =>
    knob(
      x + chance.within(spread),
      y + chance.within(spread * 0.7),
      1.5,
      chance.pick([EMBER, "#ffb347", "#a82c10"]),
    ),
  );

export const altar: PropMaker = () =>
  prop(
    46,
    21,
    slab(0, 0, 46, 21, STONE, 1.5),
    slab(3, 0, 40, 16, MARBLE),
    slab(14, 0, 18, 19, "#a02a34"),
    slab(14, 16.5, 18, 1.2, GOLD, 0),
    openBook(18, 4),
    [candle(8, 8, 72), candle(38, 8, 72)],
  );

export const column: PropMaker = () =>
  prop(16, 16, slab(0, 0, 16, 16, STONE), knob(8, 8, 7, MARBLE), knob(8, 8, 4.6, "#d8d2c6"));

export const candelabrum: PropMaker = () =>
  prop(15, 12, rod(7.5, 4, 11, IRON), rod(7.5, 7, 6, IRON, 1.57), [
    candle(2.2, 4, 30),
    candle(12.8, 4, 30),
    candle(7.5, 9.5, 64),
  ]);

export const furnace: PropMaker = (chance) =>
  prop(
    38,
    24,
    slab(26, 6, 12, 9, "#6b3f24", 4),
    slab(0, 0, 28, 24, "#6f6660", 5),
    slab(4, 3.5, 20, 17, SOOT, 6),
    coals(14, 12, 6, chance),
    flame(14, 12, 115, 2.8, "#ff7a33"),
  );

export const anvil: PropMaker = () =>
  prop(
    24,
    18,
    knob(11, 9, 8.5, WALNUT),
    slab(14, 7, 10, 4, "#7d8794", 2),
    slab(2, 5, 15, 8, "#8f9aa8", 1.2),
    rod(9, 9, 9, "#ff9a3c", 0.4, 1.6),
  );

export const trough: PropMaker = () =>
  prop(
    28,
    12,
    slab(0, 0, 28, 12, WALNUT, 3),
    slab(2, 2, 24, 8, "#3f7896", 2.5),
    rod(10, 5, 8, "#9cc8dc", 0, 0.4),
  );

export const armoury: PropMaker = (chance) =>
  prop(
    38,
    17,
    slab(0, 2, 24, 4, WALNUT),
    times(4, (n) => [
      rod(3.5 + n * 5.6, 9, 15, STEEL, 1.57, 1.5),
      rod(3.5 + n * 5.6, 4, 4.4, GOLD, 0, 1),
    ]),
    [knob(31.5, 7, 6.5, STEEL), knob(31.5, 7, 5.3, dye(chance)), knob(31.5, 7, 1.8, STEEL)],
  );

export const cots: PropMaker = () =>
  prop(
    32,
    28,
    [0, 17.5].map((x) => [
      slab(x, 0, 14.5, 28, WALNUT),
      slab(x + 2.5, 1.8, 9.5, 6, LINEN, 2.5),
      slab(x + 1, 9, 12.5, 18, "#66707e", 1.5),
    ]),
  );

export const alembics: PropMaker = (chance) =>
  prop(
    42,
    15,
    slab(0, 0, 42, 15, WALNUT),
    rod(14, 7, 16, "#cfe6ea", 0.2, 0.8),
    times(5, (n) => {
      const [x, y] = [5 + n * 5.4, n % 2 ? 10.5 : 5];
      const brew = chance.pick(["#4fe08a", "#e04fa8", "#4fb4f0", "#f0d04f"]);
      return [knob(x, y, chance.between(2.2, 3.2), brew), knob(x, y, 0.9, "#f2fbff")];
    }),
    skull(36, 6.5),
    flame(16, 8, 52, 0, "#b58cff"),
  );

export const cauldron: PropMaker = (chance) =>
  prop(
    22,
    22,
    [knob(11, 11, 11, IRON), knob(11, 11, 8.6, "#3fbf68")],
    times(5, () =>
      knob(11 + chance.within(5), 11 + chance.within(5), chance.between(0.8, 1.7), "#aaffc4"),
    ),
    flame(11, 11, 82, 1.4, WITCHFIRE),
  );

export const sarcophagus: PropMaker = (chance) => {
  const ajar = chance.happens(0.4) ? 0.16 : 0;
  return prop(
    38,
    20,
    slab(0, 1, 38, 18, "#6f7078", 2),
    slab(3, 4, 32, 12, SOOT),
    slab(1.5, 2.5, 35, 15, "#a3a3aa", 3, ajar),
    rod(19, 10, 22, "#74757e", ajar, 2),
    rod(13, 10 - ajar * 6, 9, "#74757e", 1.57 + ajar, 2),
  );
};

export const bones: PropMaker = (chance) =>
  prop(
    20,
    14,
    times(7, () =>
      rod(chance.between(5, 15), chance.between(4, 10), 8, BONE, chance.within(1.5), 1.1),
    ),
    [skull(6, 6), skull(14, 8)],
  );

export const ghostLight: PropMaker = () =>
  prop(12, 12, knob(6, 6, 6, STONE), knob(6, 6, 4, "#16323f"), flame(6, 6, 84, 1.7, "#74d2ff"));

export const brazier: PropMaker = (chance) =>
  prop(
    15,
    15,
    knob(7.5, 7.5, 7.5, IRON),
    knob(7.5, 7.5, 5.8, SOOT),
    coals(7.5, 7.5, 3, chance),
    flame(7.5, 7.5, 112, 2.2, "#ffbe78"),
  );

export const hay: PropMaker = (chance) =>
  prop(
    30,
    20,
    slab(1, 1, 28, 17, "#b8933e", 8),
    times(38, () =>
      rod(
        chance.between(5, 25),
        chance.between(4, 15),
        10,
        chance.pick([STRAW, "#ecd07a"]),
        chance.within(1),
        0.9,
      ),
    ),
  );

export const stall: PropMaker = (chance) =>
  prop(
    32,
    27,
    hay(chance).parts,
    [0, 29.5].map((x) => [slab(x, 0, 2.5, 25, OAK), knob(x + 1.25, 25, 2, WALNUT)]),
  );

export const treasure: PropMaker = (chance) =>
  prop(
    24,
    16,
    slab(2, 1, 20, 12, "#b98a22", 6),
    times(34, () =>
      knob(12 + chance.within(6) + chance.within(5), 7.5 + chance.within(6), 1.4, GOLD),
    ),
    [knob(9, 6, 1.5, "#e0304a"), knob(15, 9, 1.5, "#3fa0f0")],
    flame(12, 8, 44, 0, "#ffd46a"),
  );
