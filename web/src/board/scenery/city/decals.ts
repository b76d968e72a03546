import { around, CELL, grow, middle } from "../../geometry/shapes";
import { circle, TURN } from "../brush";
import { times } from "../chance";
import { border, lengthwise, ORIGIN, onCircle, splash, star, strewn } from "../common/decals";
import { flame } from "../props";
import type { Decal } from "../theme";
import { HAZARD, ROAD_PAINT } from "./palette";

export const CROSS = "M-2.6 -7h5.2v4.4H7v5.2H2.6V7h-5.2V2.6H-7v-5.2h4.4Z";
const FLARE = "#6dffb4";

export const oil = strewn(0.9, (brush, chance) => splash(brush, chance, "#0a0a1040", 8, 7));

export const papers = (each: number) =>
  strewn(each, (brush, chance) => {
    brush.box(0, 0, 4.4, 5.8, chance.pick(["#e8e4d8c0", "#d8d0b4b0"]));
    brush.line("M1 1.6h2.4M1 3h2.4M1 4.4h1.4", "#0005", 0.3);
  });

export const leaves = strewn(9, (brush, chance) =>
  brush.box(0, 0, 2.6, 1.5, chance.shade([32, 62, 42], 10), 1),
);

export const skids = strewn(0.22, (brush) =>
  brush.line("M-26 -5q26 -9 52 3M-26 6q26 -9 52 3", "#08080c38", 2.8),
);

/** A sheltered stretch of floor, within a line of warning stripes. */
export const hazardBay: Decal = (brush, place) => {
  lengthwise(brush, place, 0, (long, short) => {
    const edge = border(around(ORIGIN, long - 58, short - 58));
    brush.line(edge, "#1c1c20a0", 3);
    brush.line(edge, `${HAZARD}b0`, 3, [5, 5]);
  });
  return [];
};

export const aisle: Decal = (brush, { main }) => {
  brush.line(border(grow(main, -30)), `${HAZARD}90`, 1.5);
  return [];
};

/** An emblem let into the middle of a floor. */
const inlay =
  (path: string, ground: string, figure: string): Decal =>
  (brush, { main }) => {
    brush.at(middle(main), 0, () => {
      brush.disc(ORIGIN, 16, ground);
      brush.line(circle(13.5), figure, 0.9);
      brush.shape(path, figure);
    });
    return [];
  };

export const greenCross = inlay(CROSS, "#2a9a7080", "#f2fff8a0");
export const badge = inlay(star(10.5, 5, 2), "#1c3468a0", "#e8c860b0");

/** Bays down both long sides of each cell, with the way in between them. */
export const bays: Decal = (brush, { cells }) => {
  const lines = times(4, (n) => `M${12.5 + n * 25} 5v29m0 32v29`).join("");
  for (const cell of cells) {
    brush.at(cell, 0, () => {
      brush.line(lines, `${ROAD_PAINT}90`, 1.3);
      brush.line(`M38 ${CELL / 2}h22m-6 -4.5l7 4.5l-7 4.5`, `${HAZARD}90`, 1.8);
    });
  }
  return [];
};

/** Gravel, from the middle of each cell to every way out of it. */
export const footpaths: Decal = (brush, { sides }) => {
  const ways = sides.filter((side) => side.border !== "wall" && side.border !== "rim");
  brush.with({ lineCap: "round" }, () => {
    for (const [color, width] of [
      ["#6a6450", 17],
      ["#b3a482", 14],
    ] as const) {
      for (const side of ways)
        brush.along(side, () => brush.line("M50 0Q56 25 50 50", color, width));
    }
  });
  return [];
};

/** Four arrows that close on one spot, as on the sign for an assembly point. */
export const assemblyPoint: Decal = (brush, { main }) => {
  const centre = middle(main);
  brush.at(centre, 0, () => {
    brush.box(-36, -36, 72, 72, "#1d5a44", 5);
    brush.line("M-33 -33h66v66h-66Z", FLARE, 1.8);
    for (const angle of times(4, (n) => (n * TURN) / 4)) {
      brush.at(ORIGIN, angle, () => brush.line("M28 28L16 16M16 25v-9h9", ROAD_PAINT, 3.4));
    }
    brush.disc({ x: 0, y: -11 }, 4.6, ROAD_PAINT);
    brush.shape("M-7.5 6v-8q0 -3 3 -3h9q3 0 3 3v8h-3v10h-9v-10Z", ROAD_PAINT);
  });
  const beacons = times(4, (n) => onCircle(49, (n + 0.5) / 4));
  return [
    flame(centre.x, centre.y, 88, 0, "#d8ffe8"),
    ...beacons.map(({ x, y }) => flame(centre.x + x, centre.y + y, 26, 1.3, FLARE)),
  ];
};
