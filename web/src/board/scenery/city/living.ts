import { times } from "../chance";
import { dish } from "../common/furniture";
import { foliage } from "../common/greenery";
import { dye, IRON, LINEN, STEEL, WALNUT } from "../common/palette";
import { flame, knob, type PropMaker, prop, rod, slab } from "../props";
import { ENAMEL, HAZARD, PLASTIC, packaging, RUBBER, SCREEN, VINYL } from "./palette";

export const sofa: PropMaker = (chance) => {
  const cloth = dye(chance);
  return prop(
    40,
    17,
    slab(0, 0, 40, 16, cloth, 3),
    times(3, (n) => slab(4.6 + n * 10.3, 5, 10.2, 12, cloth, 2.2)),
    slab(6, 4.5, 7, 6, LINEN, 2, chance.within(0.6)),
  );
};

export const television: PropMaker = () =>
  prop(
    28,
    10,
    slab(0, 0, 28, 9, WALNUT),
    slab(3, 2, 22, 3, RUBBER),
    slab(4, 4.6, 20, 1.4, SCREEN, 0),
    flame(14, 9, 46, 0, "#6f9cff"),
  );

export const floorLamp: PropMaker = () =>
  prop(11, 11, knob(5.5, 5.5, 5.2, "#f0d49a"), flame(5.5, 5.5, 62, 1.2, "#ffbe72"));

export const pottedPlant: PropMaker = (chance) =>
  prop(13, 13, knob(6.5, 6.5, 5, "#a8593a"), foliage(6.5, 6.5, 6.5, chance));

export const kitchenette: PropMaker = (chance) =>
  prop(
    46,
    14,
    slab(0, 0, 46, 14, "#d9d2be"),
    [slab(2.5, 2.5, 13, 9, STEEL, 2), slab(4.2, 4.2, 9.6, 5.8, "#627280", 2)],
    dish(22.5, 7, chance),
    slab(30, 1, 14.5, 12, IRON),
    [33.8, 40.7].flatMap((x) => [4.2, 9.8].map((y) => knob(x, y, 2.2, RUBBER))),
  );

export const fridge: PropMaker = (chance) =>
  prop(
    24,
    13,
    slab(0, 0, 24, 13, ENAMEL, 1.2),
    slab(1.8, 1.8, 20.4, 9.4, "#6cc8e0"),
    times(10, (n) => knob(4.5 + (n % 5) * 3.8, n < 5 ? 4.5 : 8.6, 1.3, packaging(chance))),
    flame(12, 10, 44, 0, "#7fe0ff"),
  );

export const booth: PropMaker = (chance) =>
  prop(
    40,
    22,
    [0, 30].map((x) => slab(x, 0, 10, 22, VINYL, 3)),
    [0, 36.8].map((x) => slab(x, 0, 3.2, 22, "#92202a", 1.5)),
    slab(12, 0, 16, 20, "#dcddd4", 3),
    [
      dish(17, 14, chance),
      dish(23, 8, chance),
      knob(16, 4, 1.2, VINYL),
      knob(19, 3.5, 1.2, HAZARD),
    ],
  );

export const lunchCounter: PropMaker = (chance) =>
  prop(
    56,
    22,
    times(5, (n) => [knob(6 + n * 11, 17.8, 3.9, STEEL), knob(6 + n * 11, 17.8, 3, VINYL)]),
    slab(0, 0, 56, 12.5, STEEL, 2),
    slab(1, 1, 54, 10.5, "#3aaca2", 1.5),
    [slab(3, 2, 11, 8, PLASTIC), knob(6, 6, 1.6, ENAMEL), knob(11, 6, 1.6, ENAMEL)],
    [dish(24, 7, chance), dish(37, 6, chance), knob(49, 6, 4, "#e8b060")],
  );

export const jukebox: PropMaker = () =>
  prop(
    16,
    12,
    slab(0, 0, 16, 12, "#f2a638", 5),
    slab(3, 1, 10, 8, "#4a2058", 4),
    rod(8, 10.4, 9, SCREEN, 0, 1),
    flame(8, 5, 58, 1.1, "#ff58b0"),
  );

export const shelves: PropMaker = (chance) =>
  prop(
    44,
    14,
    slab(0, 0, 44, 14, "#cfd8d8"),
    slab(1, 1, 42, 12, "#56646a", 0),
    times(18, (n) =>
      chance.happens(0.8)
        ? slab(2 + (n % 9) * 4.55, n < 9 ? 1.8 : 7.6, 3.6, 4.6, packaging(chance), 0.5)
        : [],
    ),
  );

export const checkout: PropMaker = (chance) =>
  prop(
    40,
    15,
    slab(0, 0, 40, 15, ENAMEL, 2),
    slab(2, 3.5, 23, 8, RUBBER),
    times(3, (n) => slab(4 + n * 7, 5, 4, 4.6, packaging(chance), 0.6, chance.within(0.8))),
    [slab(28, 2.5, 9.5, 10, IRON), slab(29.5, 3.6, 6.5, 2.6, "#7dffb0", 0)],
  );

export const produce: PropMaker = (chance) =>
  prop(
    36,
    14,
    ["#e0463a", "#8cc040", "#f59a28"].map((fruit, bin) => [
      slab(bin * 12, 0, 11.6, 14, "#8a6436"),
      times(8, () => knob(bin * 12 + 5.8 + chance.within(3), 7 + chance.within(4.2), 1.7, fruit)),
    ]),
  );
