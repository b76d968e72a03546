import { CELL, middle } from "../../geometry/shapes";
import { type Brush, circle, TURN } from "../brush";
import { type Chance, times } from "../chance";
import { lengthwise, ORIGIN, onCircle, star, strewn, weave, zigzag } from "../common/decals";
import { OAK, WALNUT } from "../common/palette";
import { flame, paintParts, slab } from "../props";
import type { Decal } from "../theme";

export const moss = strewn(1.2, (brush) =>
  brush.blending("color", 0.4, () => brush.pool(ORIGIN, 20, "#4f7a34")),
);
export const mist = strewn(2, (brush) =>
  brush.blending("screen", 0.16, () => brush.pool(ORIGIN, 34, "#b4d0e0")),
);

export const straw = (each: number) =>
  strewn(each, (brush, chance) => brush.box(0, 0, chance.between(3, 7), 0.6, "#dcb857b0"));

export const lava = strewn(5, (brush, chance) => {
  const path = zigzag(chance, 7);
  brush.line(path, "#ff40102e", 7);
  brush.line(path, "#e8400f", 1.9);
  brush.line(path, "#ffd060", 0.6);
});

/** A carpet up the middle, with rows of pews where the hall is wide enough for them. */
export const nave: Decal = (brush, place) => {
  lengthwise(brush, place, 0, (long, short) => {
    weave(brush, long - 34, 34, "#9c222c");
    if (short === CELL) return;
    const seat = short / 2 - 60;
    const rows = times(Math.floor((long - 90) / 22) + 1, (row) => 45 - long / 2 + row * 22);
    for (const y of [24, -24 - seat]) {
      paintParts(
        brush,
        rows.flatMap((x) => [slab(x - 4, y, 9, seat, OAK), slab(x + 4, y, 3, seat, WALNUT)]),
      );
    }
  });
  return [];
};

/** Rings of setts, as a market square has. */
export const rosette: Decal = (brush, { main }, chance) => {
  brush.at(middle(main), 0, () => {
    brush.disc(ORIGIN, 33, "#37332f");
    for (const radius of [28.5, 20.5, 12.5]) {
      const sett = (radius * TURN) / Math.round(radius * 0.7);
      brush.line(circle(radius), chance.shade([30, 14, 52], 6), 6.8, [sett - 1.2, 1.2]);
    }
    brush.disc(ORIGIN, 8, "#9a8e7c");
  });
  return [];
};

function runes(brush: Brush, radius: number, color: string, chance: Chance) {
  const count = Math.round(radius * 0.55);
  const stroke = () => `M0 ${chance.within(2)}l${chance.pick([-1.8, 1.8])} ${chance.within(2)}`;
  times(count, (n) =>
    brush.at(onCircle(radius, n / count), (n / count) * TURN, () =>
      brush.line(`M0 -2.4V2.4${stroke()}${stroke()}`, color, 0.8),
    ),
  );
}

export const pentagram: Decal = (brush, { main }, chance) => {
  const centre = middle(main);
  const radius = Math.min(main.width, main.height, 2 * CELL) * 0.3;
  brush.at(centre, TURN / 2, () => {
    brush.pool(ORIGIN, radius * 1.3, "#2a0508");
    brush.line(circle(radius) + star(radius, 5, 2), "#c81e24c0", radius / 20);
    runes(brush, radius + 5, "#f0503a", chance);
  });
  return times(5, (n) => onCircle(radius, n / 5 + 0.5)).map(({ x, y }) =>
    flame(centre.x + x, centre.y + y, 42, 1.1, "#ff6a3c"),
  );
};

export const chalkCircle: Decal = (brush, { main }, chance) => {
  brush.at(middle(main), chance.within(1), () => {
    brush.line(circle(19) + circle(26) + star(19, 3, 1) + circle(9.5), "#e8e4f080", 0.8);
    runes(brush, 22.5, "#e8e4f080", chance);
  });
  return [];
};

export const magicCircle: Decal = (brush, { main }, chance) => {
  const centre = middle(main);
  brush.at(centre, 0, () => {
    brush.disc(ORIGIN, 39, "#0a2040b8");
    brush.blending("screen", 0.7, () => brush.pool(ORIGIN, 36, "#2aa0f0"));
    const figure = circle(38) + circle(29) + star(29, 7, 3) + circle(11);
    brush.line(figure, "#40c0ff50", 5);
    brush.line(figure, "#d8f8ff", 1.2);
    runes(brush, 33.5, "#d8f8ff", chance);
  });
  return [flame(centre.x, centre.y, 115, 0, "#8fe0ff")];
};
