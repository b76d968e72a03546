import { create } from "zustand";
import { recall, remember } from "../app/storage";

/** How many times as long a film takes. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.45, off: 0 };
export type Pace = keyof typeof PACES;

export const PACE_NAMES = Object.keys(PACES) as Pace[];

function firstPace(): Pace {
  const chosen = PACE_NAMES.find((pace) => pace === recall("pace"));
  const still = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
  return chosen ?? (still ? "off" : "normal");
}

export const usePace = create<{ pace: Pace }>(() => ({ pace: firstPace() }));

export function choosePace(pace: Pace): void {
  remember("pace", pace);
  usePace.setState({ pace });
}
