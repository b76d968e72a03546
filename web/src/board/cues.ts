import type { Event } from "../protocol/types";

/** Something shown for a moment. A line or a mark that names `who` is drawn at that Survivor. */
export type Cue =
  | { cue: "march"; from: string; zone: string }
  | { cue: "shot"; who: string; zone: string; magic: boolean }
  | { cue: "kill"; zone: string; kind: string; count: number }
  | { cue: "wound" | "heal"; who: string; count: number }
  | { cue: "break" | "escort"; who: string }
  | { cue: "fire"; zone: string; absorber?: string }
  | { cue: "slash" | "bite" | "spawn" | "noise" | "death" | "prize"; zone: string };

export type TimedCue = Cue & { id: number; delay: number };

export interface Beat {
  event: Event;
  /** In milliseconds, from the start of the batch. */
  start: number;
  length: number;
}

const BEAT_MS = 220;
/** The horde's turn is slow enough to follow. */
const SLOW_BEATS_MS: Partial<Record<Event["event"], number>> = {
  "zombies-attacked": 500,
  "zombies-moved": 800,
  spawned: 420,
};
const LONGEST_BATCH_MS = 5000;

function lengthOf(event: Event): number {
  return cuesOf(event).length > 0 ? (SLOW_BEATS_MS[event.event] ?? BEAT_MS) : 0;
}

/** Events one after another, hurried where a long batch would drag. */
export function beatsOf(events: readonly Event[]): Beat[] {
  const total = events.reduce((sum, event) => sum + lengthOf(event), 0);
  const haste = Math.min(1, LONGEST_BATCH_MS / total);
  let clock = 0;
  return events.map((event) => {
    const beat = { event, start: clock, length: lengthOf(event) * haste };
    clock += beat.length;
    return beat;
  });
}

export function cuesFor(events: readonly Event[]): TimedCue[] {
  return beatsOf(events)
    .flatMap(({ event, start }) => cuesOf(event).map((cue) => ({ ...cue, delay: start })))
    .map((cue, id) => ({ ...cue, id }));
}

function cuesOf(event: Event): Cue[] {
  switch (event.event) {
    case "attacked":
      return event.kind === "melee"
        ? [{ cue: "slash", zone: event.at }]
        : [{ cue: "shot", who: event.who, zone: event.at, magic: event.kind === "magic" }];
    case "killed": {
      const count = Object.values(event.zombies).reduce((sum, each) => sum + each, 0);
      const [kind] = Object.keys(event.zombies);
      return kind ? [{ cue: "kill", zone: event.zone, kind, count }] : [];
    }
    case "zombies-moved":
      return event.marches.map(({ origin, to }) => ({ cue: "march", from: origin, zone: to }));
    case "wounded":
      return [{ cue: "wound", who: event.who, count: event.wounds }];
    case "healed":
      return [{ cue: "heal", who: event.who, count: event.wounds }];
    case "zombies-attacked":
      return [{ cue: "bite", zone: event.zone }];
    case "spawned":
      return [{ cue: "spawn", zone: event.zone }];
    case "fire-burned":
      return [{ cue: "fire", zone: event.zone, absorber: event.absorbed_by }];
    case "broke":
      return [{ cue: "break", who: event.who }];
    case "escorted":
      return [{ cue: "escort", who: event.who }];
    case "noise-made":
      return [{ cue: "noise", zone: event.zone }];
    case "died":
      return [{ cue: "death", zone: event.zone }];
    case "objective-taken":
      return [{ cue: "prize", zone: event.zone }];
    default:
      return [];
  }
}
