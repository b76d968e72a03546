import { grow, overlaps, type Rect } from "../geometry/shapes";
import type { Brush } from "./brush";
import { type Chance, type Hsl, times } from "./chance";

/** Anything laid in courses: cobbles, planks, flags, turf or a wall. */
export interface Masonry {
  length: number;
  course: number;
  tone: Hsl;
  /** How far a piece's colour may stray from `tone`. */
  variety: number;
  /** By what share a piece's length may stray. At 0 the joints line up. */
  uneven: number;
  joint: number;
  round?: number;
  /** Every other piece has this tone. */
  chequer?: Hsl;
  /** The colour of the joints, if not a dark `tone`. */
  mortar?: string;
  grain?: boolean;
}

/** Lays `area`, but spends nothing on pieces that miss every one of `needed`. */
export function lay(brush: Brush, area: Rect, masonry: Masonry, chance: Chance, needed = [area]) {
  const { length, course, tone, uneven, joint, chequer, mortar } = masonry;
  if (brush.rough) return brush.fill(area, chance.shade(tone, 0));
  const right = area.x + area.width;
  brush.fill(area, mortar ?? `hsl(${tone[0]} ${tone[1]}% ${tone[2] * 0.36}%)`);
  for (let row = 0; row < Math.round(area.height / course); row++) {
    const line = { ...area, y: area.y + row * course, height: course };
    const crossed = needed.filter((cell) => overlaps(cell, line));
    const ofRow = chance.branch();
    let x = area.x - (uneven ? ofRow.between(0, length) : 0);
    for (let column = 0; x < right && crossed.length > 0; column++) {
      const [start, ofPiece] = [Math.max(x, area.x), ofRow.branch()];
      x += length * (1 + ofPiece.within(uneven));
      const slot = { ...line, x: start, width: Math.min(x, right) - start };
      if (slot.width > joint && crossed.some((cell) => overlaps(cell, slot))) {
        const own = chequer && (row + column) % 2 ? chequer : tone;
        layPiece(brush, grow(slot, -joint / 2), own, masonry, ofPiece);
      }
    }
  }
}

function layPiece(brush: Brush, piece: Rect, tone: Hsl, masonry: Masonry, chance: Chance) {
  const { variety, round = 0, grain, joint } = masonry;
  const { x, width } = piece;
  const y = piece.y + chance.within(round * 0.16);
  const height = piece.height - chance.between(0, round * 0.16);
  const corner = round * chance.between(0.6, 1.25);
  brush.box(x, y, width, height, chance.shade(tone, variety), corner);
  const streaks = times(grain ? 4 : 0, () => ({
    x: x + chance.between(0, width * 0.6),
    y: y + chance.between(1, height - 1),
  }));
  if (joint === 0 || !brush.fine) return;
  const relief = ["#ffffff2e", "#ffffff08", "#ffffff00", "#00000008", "#00000038"];
  const flat = ["#ffffff1c", "#ffffff00", "#00000000", "#00000018"];
  brush.box(x, y, width, height, brush.ramp(y, y + height, round > 1 ? relief : flat), corner);
  if (!grain) return;
  for (const streak of streaks) brush.box(streak.x, streak.y, width * 0.4, 0.35, "#1a0a0030");
  for (const nail of [0.28, 0.72]) brush.disc({ x: x + 1.8, y: y + height * nail }, 0.45, "#0008");
}
