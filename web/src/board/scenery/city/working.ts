import { type Chance, times } from "../chance";
import { IRON, LINEN, PINE, STEEL } from "../common/palette";
import { flame, knob, type PropMaker, prop, rod, slab } from "../props";
import { BEECH, CARDBOARD, ENAMEL, HAZARD, PLASTIC, RUBBER, SCREEN, VINYL } from "./palette";

const SCRUBS = "#58b8b0";

const carton = (x: number, y: number, size: number, chance: Chance) => {
  const tilt = chance.within(0.18);
  return [
    slab(x, y, size, size, CARDBOARD, 0.6, tilt),
    rod(x + size / 2, y + size / 2, size, "#e4cc98", tilt, 1.6),
  ];
};

export const workstation: PropMaker = (chance) =>
  prop(
    34,
    24,
    [knob(16, 18, 5, PLASTIC), rod(16, 22.4, 10, "#4a5262", chance.within(0.4), 2.6)],
    slab(0, 0, 34, 14, BEECH, 1.2),
    [slab(9, 2, 14, 2.6, RUBBER), slab(10, 4.2, 12, 1.3, SCREEN, 0), slab(10.5, 8, 11, 3.6, IRON)],
    [slab(26, 4, 5, 6.6, LINEN, 0, chance.within(0.6)), knob(4.5, 8, 1.6, VINYL)],
    flame(16, 6, 34, 0, "#58b4ff"),
  );

const cabinets =
  (paint: string): PropMaker =>
  (chance) =>
    prop(
      30,
      15,
      times(3, (n) => [
        chance.happens(0.3) ? slab(n * 10 + 1, 9, 7.6, 6, LINEN) : [],
        slab(n * 10, 0, 9.6, 11, paint),
        rod(n * 10 + 4.8, 8.6, 4, STEEL, 0, 0.9),
      ]),
    );

export const files = cabinets("#8a96a2");
export const lockers = cabinets("#3a5a94");

export const copier: PropMaker = () =>
  prop(
    20,
    13,
    slab(14, 3, 6, 7, LINEN),
    slab(0, 0, 15, 13, "#c8ccd0", 1.2),
    slab(2, 2, 11, 6.5, IRON),
    knob(11.5, 10.8, 0.9, "#5fe08a"),
  );

export const waterCooler: PropMaker = () =>
  prop(10, 10, slab(0, 0, 10, 10, ENAMEL, 1.5), knob(5, 4.6, 3.6, "#58b0e8"));

export const gurney: PropMaker = (chance) =>
  prop(
    42,
    20,
    slab(0, 1, 36, 18, STEEL, 2),
    slab(1.5, 2.5, 33, 15, ENAMEL, 2),
    slab(3, 5, 6.5, 10, "#fff", 2.6),
    slab(13, 2, 21.5, 16, SCRUBS, 1.6),
    chance.happens(0.5) ? [knob(19, 9, 2.8, "#8c1418"), knob(23, 12, 1.4, "#8c1418")] : [],
    [rod(39.5, 5, 6, STEEL, 0.8, 0.8), knob(39.5, 5, 1.8, "#d8484c")],
  );

export const dispensary: PropMaker = (chance) =>
  prop(
    32,
    12,
    slab(0, 0, 32, 12, ENAMEL, 1.2),
    [slab(3, 4.7, 8, 2.6, "#20a868", 0), slab(5.7, 2, 2.6, 8, "#20a868", 0)],
    times(8, (n) =>
      knob(16 + (n % 4) * 4, n < 4 ? 3.8 : 8.2, 1.4, chance.pick(["#e89038", SCREEN])),
    ),
  );

export const heartMonitor: PropMaker = () =>
  prop(
    14,
    11,
    slab(0, 0, 14, 11, "#c4ccd2", 1.5),
    slab(1.6, 1.6, 10.8, 7, RUBBER),
    rod(7, 5, 9, "#5dffa0", 0, 0.6),
    flame(7, 6, 36, 0, "#4dffa8"),
  );

export const seats: PropMaker = () =>
  prop(
    32,
    11,
    times(3, (n) => [
      slab(n * 11, 1, 10, 10, "#3f7cb8", 2.4),
      slab(n * 11, 0, 10, 3, "#2c5a8a", 1.4),
    ]),
  );

export const gunRack: PropMaker = (chance) =>
  prop(
    28,
    16,
    slab(0, 0, 28, 16, "#6c7684"),
    times(5, (n) =>
      chance.happens(0.7)
        ? [rod(4 + n * 5, 9, 12, RUBBER, 1.57, 1.3), rod(4 + n * 5, 4, 5, "#7a4a26", 1.57, 2.4)]
        : [],
    ),
  );

export const cage: PropMaker = () =>
  prop(
    38,
    25,
    slab(0, 0, 38, 25, "#4a4e58"),
    [slab(2, 2, 25, 10, "#8a9078", 1.5), slab(3, 3.5, 5, 7, LINEN, 2), knob(32.5, 6, 3.2, STEEL)],
    times(10, (n) => rod(1 + n * 4, 12.5, 25, STEEL, 1.57, 0.6)),
    rod(19, 24.4, 38, STEEL, 0, 1.4),
  );

export const workbench: PropMaker = (chance) =>
  prop(
    40,
    14,
    slab(0, 0, 40, 14, "#8e7450"),
    [slab(2.5, 3, 13, 7.5, VINYL, 1), rod(9, 6.7, 6, STEEL)],
    times(4, (n) => rod(21 + n * 4.8, 7, 8, STEEL, 1.57 + chance.within(0.5))),
    flame(28, 6, 48, 0, "#ffe2a0"),
  );

export const tyres: PropMaker = () =>
  prop(
    26,
    16,
    [7, 19].map((x, n) => [knob(x, 7 + n * 2, 7, "#303138"), knob(x, 7 + n * 2, 3.6, "#0e0e10")]),
  );

export const drums: PropMaker = (chance) =>
  prop(
    28,
    17,
    [7, 21].map((x, n) => {
      const [y, paint] = [7 + n * 3, chance.pick(["#3272b4", "#c0462c", HAZARD])];
      return [knob(x, y, 6.8, paint), knob(x, y, 5.4, paint), knob(x + 2.4, y - 1.8, 1, STEEL)];
    }),
  );

export const pallet: PropMaker = (chance) =>
  prop(
    24,
    22,
    times(5, (n) => slab(0, n * 4.6, 24, 3.4, PINE, 0.3)),
    [carton(1.5, 1.5, 10, chance), carton(13, 2.5, 9, chance), carton(6, 12, 9, chance)],
  );

export const racking: PropMaker = (chance) =>
  prop(
    48,
    15,
    slab(0, 0, 48, 15, "#33383f"),
    times(4, (n) => (chance.happens(0.85) ? carton(2 + n * 11.4, 2.6, 9.6, chance) : [])),
    [0.6, 14.4].map((y) => rod(24, y, 48, "#e87424", 0, 1.4)),
  );

export const forklift: PropMaker = () =>
  prop(
    38,
    19,
    [5.5, 13.5].map((y) => rod(30, y, 16, STEEL, 0, 2)),
    [3, 15].map((x) => slab(x, 0, 6, 19, RUBBER, 1.5)),
    slab(0, 1.6, 23, 15.8, HAZARD, 3.5),
    [slab(7, 4, 12, 11, PLASTIC, 1.5), knob(16, 9.5, 2.2, IRON), slab(22.5, 2, 2.4, 15, IRON)],
    flame(3.6, 9.5, 40, 0.9, "#ffa030"),
  );
