import { mergePatch } from "../connection/mergePatch";
import type { Event, Replay, View } from "../protocol/types";

/** The table after one input, and what led to it. */
export interface Still {
  view: View;
  events: Event[];
  /** It opens a round, or a rewind has just gone back to one. */
  opens?: "round" | "rewind";
}

export function stillsOf({ entries }: Replay): Still[] {
  let before: View | undefined;
  return entries.map(({ events, patch }) => {
    const view = mergePatch(before, patch) as View;
    const rewound = events.some(({ event }) => event === "rewound");
    const opens = rewound ? "rewind" : view.round === before?.round ? undefined : "round";
    before = view;
    return { view, events, opens };
  });
}

/** The nearest start of a round before this place, or else the first still. */
export function roundBefore(stills: readonly Still[], at: number): number {
  return Math.max(
    stills.findLastIndex(({ opens }, place) => opens && place < at),
    0,
  );
}

/** The nearest start of a round after this place, or else the last still. */
export function roundAfter(stills: readonly Still[], at: number): number {
  const next = stills.findIndex(({ opens }, place) => opens && place > at);
  return next < 0 ? stills.length - 1 : next;
}
