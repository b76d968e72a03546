import { type Chance, times } from "../chance";
import { IRON, OAK, STEEL } from "../common/palette";
import { flame, knob, type Prop, type PropMaker, prop, rod, slab } from "../props";
import { ENAMEL, GLASS, HAZARD, lacquer, PLASTIC, RUBBER, SCREEN } from "./palette";

type Fitting = Parameters<typeof prop>[2];

/** Its nose is at the far end of x. Its outer wheels overhang, or it would fit beside no lane. */
function vehicle(chance: Chance, paint: string, ...fittings: Fitting[]): Prop {
  const body = prop(
    50,
    22,
    [8, 34].map((x) => slab(x, 0.4, 9, 23.2, RUBBER, 1.5)),
    rod(33, 12, 25, paint, 1.57, 2),
    slab(0, 1.6, 50, 20.8, paint, 6.5),
    slab(8, 3.6, 29, 16.8, GLASS, 5.5),
    slab(13.5, 4.4, 16, 15.2, paint, 3),
    rod(33, 10, 6, "#9cc4dc", 1.1, 0.6),
    [7.5, 16.5].map((y) => rod(42.5, y, 8, "#ffffff30", 0, 0.3)),
    [4, 15.6].map((y) => [
      slab(0.3, y, 1.8, 4.4, "#f0382c"),
      slab(47, y, 2.4, 4.4, "#fff4c8", 1.2),
    ]),
    fittings,
  );
  return { ...body, tilt: chance.within(0.07) };
}

export const car: PropMaker = (chance) => vehicle(chance, lacquer(chance));

export const wreck: PropMaker = (chance) =>
  vehicle(
    chance,
    lacquer(chance),
    slab(38, 6, 9.5, 12, "#1d1816", 2, 0.15),
    times(5, () => rod(33, 12 + chance.within(5), 5, "#d4ecf8", chance.within(1.5), 0.3)),
    rod(27, 23.5, 12, STEEL, -0.5, 1.8),
    flame(43, 12, 74, 2, "#ff8e3c"),
  );

export const taxi: PropMaker = (chance) =>
  vehicle(
    chance,
    HAZARD,
    slab(19, 7, 4.5, 10, ENAMEL),
    times(4, (n) => slab(19.4 + (n % 2) * 1.9, 7.5 + n * 2.25, 1.8, 2.2, PLASTIC, 0)),
  );

export const patrolCar: PropMaker = (chance) =>
  vehicle(
    chance,
    ENAMEL,
    slab(38.5, 6, 8, 12, "#23407c", 2),
    [slab(19.5, 5, 4, 7, "#ff3444"), slab(19.5, 12, 4, 7, "#3a7cff")],
    [flame(21.5, 7, 40, 0.9, "#ff4858"), flame(21.5, 17, 62, 1.1, "#5a96ff")],
  );

export const streetLamp: PropMaker = () =>
  prop(
    8,
    22,
    knob(4, 3.5, 3.2, IRON),
    rod(4, 10, 14, "#6c727e", 1.57, 1.8),
    slab(1.2, 14, 5.6, 8, "#c9ced6", 2.6),
    flame(4, 19, 104, 1.9, "#ffd694"),
  );

export const dumpster: PropMaker = (chance) =>
  prop(
    36,
    14,
    slab(0, 0, 24, 14, "#2f7a54", 1.2),
    [1.4, 12.6].map((x) => slab(x, 1.4, 10, 11.2, "#245a40")),
    times(3, (n) => knob(29 + (n % 2) * 3, 4 + n * 3.2, chance.between(3, 4), "#2b2e38")),
  );

export const hydrant: PropMaker = () =>
  prop(
    10,
    10,
    rod(5, 5.5, 10, "#a82420", 0, 2.6),
    knob(5, 5.5, 3.4, "#e03a30"),
    knob(5, 5.5, 1.2, HAZARD),
  );

export const cones: PropMaker = (chance) =>
  prop(
    24,
    22,
    times(3, (n) => {
      const [x, y] = [4 + n * 8, chance.between(12, 18)];
      return [
        slab(x - 3.2, y - 3.2, 6.4, 6.4, "#d85a18", 1, chance.within(1)),
        [knob(x, y, 2.2, ENAMEL), knob(x, y, 1.1, "#ff7a26")],
      ];
    }),
  );

export const bench: PropMaker = () =>
  prop(
    26,
    10,
    [3, 21].map((x) => slab(x, 0, 2, 10, IRON)),
    times(3, (n) => slab(0, 0.8 + n * 3, 26, 2.4, OAK)),
  );

export const kiosk: PropMaker = () =>
  prop(
    13,
    12,
    slab(0, 0, 13, 11, "#2c5fb0", 1.5),
    slab(2, 2, 9, 6, "#4a82d8"),
    slab(2, 9.6, 9, 1.6, SCREEN),
    flame(6.5, 12, 34, 0, "#8ccfff"),
  );

export const fountain: PropMaker = () =>
  prop(
    25,
    25,
    [knob(12.5, 12.5, 12.5, "#b5b2aa"), knob(12.5, 12.5, 10, "#3c8cb4")],
    [knob(12.5, 12.5, 5.5, "#7cc4e0"), knob(12.5, 12.5, 2.6, ENAMEL)],
    flame(12.5, 12.5, 44, 0, "#8fdcff"),
  );
