import type { Place } from "../../geometry/floorplan";
import { around, coordinates, grow, middle, type Point, type Rect } from "../../geometry/shapes";
import { type Brush, TURN } from "../brush";
import { type Chance, times } from "../chance";
import type { Decal } from "../theme";
import { dye } from "./palette";

export const ORIGIN: Point = { x: 0, y: 0 };

const THREAD = "#ecc873b0";

export const onCircle = (radius: number, turns: number): Point => ({
  x: radius * Math.sin(turns * TURN),
  y: -radius * Math.cos(turns * TURN),
});

export const star = (radius: number, points: number, step: number) =>
  `M${times(points, (n) => coordinates(onCircle(radius, (n * step) / points))).join("L")}Z`;

export const border = ({ x, y, width, height }: Rect) => `M${x} ${y}h${width}v${height}h${-width}Z`;

/** Paints `each` times a cell, on average, at any spot and any angle. */
export function strewn(each: number, paint: (brush: Brush, chance: Chance) => void): Decal {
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

export function splash(brush: Brush, chance: Chance, color: string, size: number, drops: number) {
  times(drops, (n) => {
    const far = 2 + n * 0.8;
    const drop = { x: chance.between(-far, far * 1.6), y: chance.within(far * 0.6) };
    brush.disc(drop, size / (1 + n * 0.4), color);
  });
}

export const zigzag = (chance: Chance, steps: number) =>
  `M0 0${times(steps, () => `l${chance.between(2, 7)} ${chance.within(4.5)}`).join("")}`;

export const blood = strewn(0.2, (brush, chance) => splash(brush, chance, "#700c10b0", 5, 20));

export const puddles = strewn(0.4, (brush, chance) => splash(brush, chance, "#14204030", 12, 6));

export const soot = strewn(2, (brush) =>
  brush.blending("multiply", 0.5, () => brush.pool(ORIGIN, 24, "#201814")),
);

export const cracks = strewn(1.2, (brush, chance) => brush.line(zigzag(chance, 6), "#0007", 0.6));

export const grass = strewn(260, (brush, chance) =>
  brush.line("M-2.5 -3L0 0L0 -4.5M0 0L2.5 -3", chance.shade([98, 34, 38], 10), 0.7),
);

export const daisies = strewn(14, (brush, chance) =>
  brush.disc(ORIGIN, 0.9, chance.pick(["#f4efdc", "#f5d24a"])),
);

/** Paints from the middle of a Zone, with x along its longer axis. */
export function lengthwise(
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

export function weave(brush: Brush, length: number, width: number, color: string) {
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
