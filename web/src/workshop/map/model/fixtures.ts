import type { Draft } from "../../draft";
import { type Sketch, sketchOf, versionOf } from "./sketch";

export const drawing = (...rows: string[]): string => rows.map((row) => `${row}\n`).join("");

export const sketched = (plan: string, more: Partial<Draft> = {}): Sketch =>
  sketchOf({
    draft: { format: 1, rules: "black-plague", name: { en: "A test" }, plan, ...more },
    origin: { x: 0, y: 0 },
  });

export const written = (sketch: Sketch): Draft => versionOf(sketch).draft;

export const MILL_PLAN = drawing(
  "+---+---+---+---+---+",
  "| a   b   c   d D e |",
  "+   +-D-+---+   +---+",
  "| f | M   N D g | R |",
  "+   +---+---+   +   +",
  "| h   i   j   k O R |",
  "+---+---+---+---+---+",
);

/** `R` is named by every key that can name a Zone. */
export const MILL = sketched(MILL_PLAN, {
  looks: { M: "store", R: "bedroom" },
  start: "h",
  exit: "R",
  dark: ["R"],
  companions: { courier: "R" },
  spawns: [{ at: "a" }, { at: "R", color: "blue" }],
  objectives: [{ at: "M" }, { at: "R", color: "blue" }],
  locks: [
    { between: ["d", "e"], key: "blue" },
    { between: ["R", "V"], key: "all" },
  ],
  vaults: { V: { closed: ["N", "R"] } },
  loot: { R: ["apples"], V: ["artifact"] },
  zombies: { M: { walker: 1 }, N: { walker: 2, fatty: 1 }, R: { runner: 1 } },
  goals: [
    { goal: "take-objectives", zones: ["M", "R"] },
    { goal: "shelter", zone: "R" },
  ],
});
