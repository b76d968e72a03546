import { type Chance, times } from "../chance";
import { knob, type PropMaker, prop, rod, slab } from "../props";
import { dye, LINEN, PINE, SOOT, WALNUT } from "./palette";

export const dish = (x: number, y: number, chance: Chance) => [
  knob(x, y, 2.9, LINEN),
  knob(x, y, 1.6, chance.pick(["#a8562c", "#7d9a3c", "#d9a441"])),
];

const crate = (x: number, y: number, size: number) => [
  slab(x, y, size, size, PINE),
  slab(x + 2, y + 2, size - 4, size - 4, "#87602f", 0),
  [0.785, -0.785].map((tilt) => rod(x + size / 2, y + size / 2, size * 1.1, PINE, tilt, 1.9)),
];

export const bed: PropMaker = (chance) => {
  const blanket = dye(chance);
  return prop(
    40,
    23,
    slab(0, 0, 40, 23, WALNUT, 1.5),
    slab(2.5, 1.5, 35.5, 20, LINEN, 2),
    slab(4, 4.5, 7.5, 14, "#fffaf0", 3, chance.within(0.12)),
    slab(14, 0.8, 24, 21.4, blanket, 2),
    slab(14, 0.8, 4.5, 21.4, "#d8ccb0", 1.5),
    [31, 34].map((x) => slab(x, 1, 0.8, 21, "#e8cf8a", 0)),
  );
};

export const bookcase: PropMaker = (chance) =>
  prop(
    42,
    11,
    slab(0, 0, 42, 11, WALNUT),
    slab(1.5, 1.5, 39, 8.5, SOOT, 0),
    times(13, (n) =>
      slab(2 + n * 2.95, 1.8, 2.4, chance.between(5.5, 8), dye(chance), 0.3, chance.within(0.07)),
    ),
  );

export const crates: PropMaker = () => prop(30, 17, crate(0, 0, 17), crate(18, 0.5, 12));
