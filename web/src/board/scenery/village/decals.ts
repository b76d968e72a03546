import type { Place } from "../../geometry/floorplan";
import {
  around,
  CELL,
  coordinates,
  grow,
  middle,
  type Point,
  type Rect,
} from "../../geometry/shapes";
import { type Brush, circle, TURN } from "../brush";
import { type Chance, times } from "../chance";
import { flame, paintParts, slab } from "../props";
import type { Decal } from "../theme";
import { dye, OAK, WALNUT } from "./palette";

const ORIGIN: Point = { x: 0, y: 0 };
const THREAD = "#ecc873b0";

const onCircle = (radius: number, turns: number): Point => ({
  x: radius * Math.sin(turns * TURN),
  y: -radius * Math.cos(turns * TURN),
});

const star = (radius: number, points: number, step: number) =>
  `M${times(points, (n) => coordinates(onCircle(radius, (n * step) / points))).join("L")}Z`;

const border = ({ x, y, width, height }: Rect) => `M${x} ${y}h${width}v${height}h${-width}Z`;

/** Paints `each` times a cell, on average, at any spot and any angle. */
function strewn(each: number, paint: (brush: Brush, chance: Chance) => void): Decal {
  return (brush, { cells }, chance) => {
    for (const { x, y } of cells) {
      times(Math.floor(each + chance.between(0, 1)), () => {
        const spot = { x: x + chance.between(8, 92), y: y + chance.between(8, 92) };
        brush.at(spot, chance.between(0, TURN), () => paint(brush, chance));
      });
    }
    return [];
  };
}

function splash(brush: Brush, chance: Chance, color: string, size: number, drops: number) {
  times(drops, (n) => {
    const far = 2 + n * 0.8;
    const drop = { x: chance.between(-far, far * 1.6), y: chance.within(far * 0.6) };
    brush.disc(drop, size / (1 + n * 0.4), color);
  });
}

const zigzag = (chance: Chance, steps: number) =>
  `M0 0${times(steps, () => `l${chance.between(2, 7)} ${chance.within(4.5)}`).join("")}`;

export const blood = strewn(0.2, (brush, chance) => splash(brush, chance, "#700c10b0", 5, 20));
export const puddles = strewn(0.4, (brush, chance) => splash(brush, chance, "#14204030", 12, 6));
export const soot = strewn(2, (brush) =>
  brush.blending("multiply", 0.5, () => brush.pool(ORIGIN, 24, "#201814")),
);
export const moss = strewn(1.2, (brush) =>
  brush.blending("color", 0.4, () => brush.pool(ORIGIN, 20, "#4f7a34")),
);
export const cracks = strewn(1.2, (brush, chance) => brush.line(zigzag(chance, 6), "#0007", 0.6));
export const mist = strewn(2, (brush) =>
  brush.blending("screen", 0.16, () => brush.pool(ORIGIN, 34, "#b4d0e0")),
);

export const straw = (each: number) =>
  strewn(each, (brush, chance) => brush.box(0, 0, chance.between(3, 7), 0.6, "#dcb857b0"));

export const grass = strewn(260, (brush, chance) =>
  brush.line("M-2.5 -3L0 0L0 -4.5M0 0L2.5 -3", chance.shade([98, 34, 38], 10), 0.7),
);

export const daisies = strewn(14, (brush, chance) =>
  brush.disc(ORIGIN, 0.9, chance.pick(["#f4efdc", "#f5d24a"])),
);

export const lava = strewn(5, (brush, chance) => {
  const path = zigzag(chance, 7);
  brush.line(path, "#ff40102e", 7);
  brush.line(path, "#e8400f", 1.9);
  brush.line(path, "#ffd060", 0.6);
});

/** Paints from the middle of a Zone, with x along its longer axis. */
function lengthwise(
  brush: Brush,
  { main }: Place,
  tilt: number,
  paint: (long: number, short: number) => void,
) {
  const { width, height } = main;
  brush.at(middle(main), tilt + (height > width ? TURN / 4 : 0), () =>
    paint(Math.max(width, height), Math.min(width, height)),
  );
}

function weave(brush: Brush, length: number, width: number, color: string) {
  const cloth = around(ORIGIN, length, width);
  brush.line(`M${cloth.x - 2.5} 0h${length + 5}`, "#e0d0a8a0", width - 2, [2.5, length]);
  brush.casting(1.6, "#000", () => brush.fill(cloth, color));
  brush.fill(grow(cloth, -7), "#00000038");
  brush.line(border(grow(cloth, -3.5)), THREAD, 2, [2, 1.6]);
  brush.line(border(grow(cloth, -7)), THREAD, 0.6);
  const motifs = Math.max(1, Math.floor((length - 14) / (width * 0.7)));
  const [pitch, tall] = [(length - 18) / motifs, width / 2 - 10];
  times(motifs, (n) => {
    const x = (n - (motifs - 1) / 2) * pitch;
    for (const size of [1, 0.45]) {
      const [dx, dy] = [(pitch / 2) * size, tall * size];
      brush.line(`M${x - dx} 0L${x} ${-dy}L${x + dx} 0L${x} ${dy}Z`, THREAD, 0.9);
    }
  });
}

export const rug: Decal = (brush, place, chance) => {
  lengthwise(brush, place, chance.within(0.07), (long, short) =>
    weave(brush, long * 0.46 + 6, short * 0.34 + 6, dye(chance)),
  );
  return [];
};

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
