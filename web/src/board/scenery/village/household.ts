import { times } from "../chance";
import { dish } from "../common/furniture";
import { EMBER, GOLD, IRON, LINEN, OAK, SOOT, STEEL, STONE, WALNUT } from "../common/palette";
import { flame, knob, type PropMaker, prop, rod, slab } from "../props";

export const candle = (x: number, y: number, reach = 54) => [
  knob(x, y, 2.1, "#c9a24a"),
  flame(x, y, reach),
];

export const openBook = (x: number, y: number) => [
  slab(x - 0.7, y - 0.7, 11.4, 8.4, "#6b2222"),
  [0, 5].map((page) => [
    slab(x + page, y, 5, 7, LINEN, 0.5),
    times(3, (line) => rod(x + page + 2.5, y + 1.8 + line * 1.7, 3, "#a89c84", 0, 0.1)),
  ]),
];

const tankard = (x: number, y: number) => [knob(x, y, 1.7, STEEL), knob(x, y, 1, "#d99a2b")];

const cask = (x: number, y: number, radius = 7.5) => [
  knob(x, y, radius, "#6f4524"),
  knob(x, y, radius - 1.1, IRON),
  knob(x, y, radius - 2, OAK),
  [-1.8, 1.8].map((offset) => rod(x, y + offset, 2 * radius - 5.4, WALNUT, 0, 0.1)),
];

export const nightstand: PropMaker = () => prop(12, 11, slab(0, 0, 12, 11, OAK), candle(6, 5.5));

export const chest: PropMaker = () =>
  prop(
    19,
    13,
    slab(0, 0, 19, 12, "#7d3f22", 2.5),
    slab(2, 2, 15, 8, "#94502a", 2),
    [1.8, 17.2].flatMap((x) => [1.8, 10.2].map((y) => knob(x, y, 1.2, GOLD))),
    slab(8, 9.5, 3, 3.5, GOLD),
  );

export const desk: PropMaker = (chance) =>
  prop(
    32,
    23,
    knob(14, 18, 4.6, WALNUT),
    slab(0, 0, 32, 15, OAK, 1.2),
    slab(2, 4, 5, 7, LINEN, 0, chance.within(0.5)),
    openBook(9.5, 4),
    knob(23.5, 11, 1.3, "#1d2233"),
    candle(27, 5),
  );

export const longTable: PropMaker = (chance) =>
  prop(
    44,
    25,
    [0, 21].map((y) => slab(4, y, 36, 4, WALNUT)),
    times(3, (plank) => slab(0, 5 + plank * 5, 44, 5, "#85522a", 0.6)),
    [dish(7, 9.5, chance), dish(36, 15.5, chance), dish(14, 16, chance)],
    [tankard(30, 9), tankard(39, 8.5)],
    candle(22, 12.5),
  );

export const roundTable: PropMaker = (chance) =>
  prop(
    30,
    26,
    [4, 26].map((x) => knob(x, 21.5, 4, WALNUT)),
    knob(15, 11.5, 11.5, WALNUT),
    knob(15, 11.5, 10, "#8f5a2e"),
    [dish(10, 14, chance), tankard(20.5, 15), tankard(21, 9.5)],
    candle(14, 6.5),
  );

export const bar: PropMaker = (chance) =>
  prop(
    54,
    22,
    times(4, (n) => knob(8 + n * 12.6, 18, 3.7, "#8f3030")),
    slab(0, 0, 54, 12.5, WALNUT, 1.5),
    slab(1.5, 1.5, 51, 9.5, OAK),
    times(5, (n) => knob(5 + n * 4, 4, 1.6, chance.pick(["#3f8a4a", "#8a2a3a", "#c99a3a"]))),
    [tankard(29, 8), tankard(35, 7)],
    candle(46, 6),
  );

export const hearth: PropMaker = () =>
  prop(
    34,
    16,
    times(5, (n) => slab(n * 6.8, 8, 6.8, 8, "#756f68", 1.5)),
    slab(0, 0, 34, 11, STONE, 1.5),
    slab(6, 1, 22, 11, SOOT, 4),
    knob(17, 6.5, 4.6, "#b23a12"),
    [0.35, -0.45].map((tilt) => rod(17, 6.5, 14, EMBER, tilt, 2.6)),
    flame(17, 6.5, 100, 2.3, "#ff9648"),
  );

export const barrel: PropMaker = () => prop(15, 15, cask(7.5, 7.5));

export const barrels: PropMaker = () => prop(29, 18, cask(7.5, 7.5), cask(22, 11, 7));

export const sacks: PropMaker = (chance) =>
  prop(
    24,
    16,
    times(3, (n) => [
      slab(n * 7, (n % 2) * 3.5, 10, 12, "#c2a977", 4.6, chance.within(0.7)),
      knob(n * 7 + 5, (n % 2) * 3.5 + 5.5, n === 1 ? 3 : 1.3, n === 1 ? "#efd98e" : "#8f7848"),
    ]),
  );

export const larder: PropMaker = (chance) =>
  prop(
    38,
    12,
    slab(0, 0, 38, 12, OAK),
    [knob(6, 6, 4.2, "#edc24e"), slab(12, 3.5, 9, 4.6, "#c98a45", 2.3, chance.within(0.5))],
    knob(29, 6, 5, WALNUT),
    times(5, () => knob(29 + chance.within(2.4), 6 + chance.within(2.4), 1.6, "#d13c30")),
  );
