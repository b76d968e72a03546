import type { Box, Level } from "../protocol/types";

const LEVELS: readonly Level[] = ["blue", "yellow", "orange", "red"];

/** Each Danger Level, with the experience at which it begins. */
export function levelsOf(box: Box): { level: Level; from: number }[] {
  return LEVELS.map((level) => ({ level, from: box.levels[level] ?? 0 }));
}

export function levelColor(level: Level): string {
  return `var(--level-${level})`;
}
