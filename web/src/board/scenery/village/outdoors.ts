import { times } from "../chance";
import { dye, IRON, LINEN, OAK, PINE, SOOT, STONE, STRAW, WALNUT } from "../common/palette";
import { flame, knob, type PropMaker, prop, rod, slab } from "../props";

export const lantern: PropMaker = () =>
  prop(
    9,
    11,
    rod(4.5, 2, 7, IRON, 1.57, 2),
    slab(1, 3.5, 7, 7, IRON, 1.5, 0.785),
    flame(4.5, 7, 112, 2.1, "#ffd08a"),
  );

export const cart: PropMaker = (chance) =>
  prop(
    46,
    22,
    [0, 19.5].map((y) => slab(8, y, 16, 2.5, IRON)),
    [6, 16].map((y) => rod(38, y, 16, OAK, 0, 1.8)),
    slab(0, 2.5, 33, 17, OAK),
    slab(2, 4.5, 29, 13, WALNUT),
    times(26, () =>
      rod(chance.between(7, 25), chance.between(7, 15), 10, STRAW, chance.within(0.6), 1),
    ),
  );

export const booth: PropMaker = (chance) => {
  const stripe = dye(chance);
  return prop(
    42,
    21,
    slab(2, 10, 38, 11, PINE),
    times(9, (n) => knob(6 + n * 3.8, 17.5, 1.7, n < 4 ? "#d13c30" : "#8ab648")),
    times(7, (n) => slab(n * 6, 0, 6, 14.5, n % 2 ? LINEN : stripe, 1.6)),
  );
};

export const firewood: PropMaker = (chance) =>
  prop(
    22,
    13,
    times(6, (n) =>
      rod(2 + n * 3.6, 6.5 + chance.within(1), 11, chance.pick([OAK, PINE, WALNUT]), 1.57, 3.2),
    ),
  );

export const well: PropMaker = () =>
  prop(
    26,
    25,
    times(11, (n) => {
      const angle = (n * 2 * Math.PI) / 11;
      return rod(
        13 + 10 * Math.cos(angle),
        12.5 + 10 * Math.sin(angle),
        6.4,
        STONE,
        angle + 1.57,
        4.6,
      );
    }),
    [knob(13, 12.5, 7.6, "#17384f"), rod(13, 12.5, 26, OAK, 0.3, 2.2), knob(13, 12.5, 2.2, PINE)],
  );

export const grave: PropMaker = (chance) => {
  const lean = chance.within(0.2);
  return prop(
    15,
    25,
    slab(2, 5, 11, 20, chance.happens(0.3) ? SOOT : "#6b543c", 4),
    slab(0.5, 0.5, 14, 6, "#b4b6bc", 2.5, lean),
    [rod(7.5, 14, 11, "#b4b6bc", 1.57 + lean, 1.8), rod(7.5, 12, 7, "#b4b6bc", lean, 1.8)],
  );
};
