import type { Event } from "../protocol/types";
import { survivorKey, zombiesKey } from "./geometry/layout";

/** Something shown for a moment. A line or a mark that names `who` is drawn at that Survivor. */
export type Cue =
  | { cue: "march"; from: string; zone: string }
  | { cue: "shot"; who: string; zone: string; magic: boolean }
  | { cue: "kill"; zone: string; count: number }
  | { cue: "wound" | "heal"; who: string; count: number }
  | { cue: "break" | "escort"; who: string }
  | { cue: "fire"; zone: string; absorber?: string }
  | { cue: "slash" | "bite" | "spawn" | "noise" | "death" | "prize"; zone: string };

export type TimedCue = Cue & { id: number; delay: number };

const BEAT_MS = 220;
const LONGEST_WAIT_MS = 1500;

/** One beat for each event that shows, hurried where a long batch would drag. */
export function cuesFor(events: readonly Event[]): TimedCue[] {
  const beats = events.map(cuesOf).filter((cues) => cues.length > 0);
  const beat = Math.min(BEAT_MS, LONGEST_WAIT_MS / beats.length);
  return beats
    .flatMap((cues, index) => cues.map((cue) => ({ ...cue, delay: index * beat })))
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
      return [{ cue: "kill", zone: event.zone, count }];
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

/** By piece, the Zones that it came through on its way to where it now stands. */
export function routesFor(events: readonly Event[]): Map<string, string[]> {
  const routes = new Map<string, string[]>();
  for (const event of events) {
    if (event.event === "moved" && event.path.length > 1) {
      routes.set(survivorKey(event.who), [event.origin, ...event.path.slice(0, -1)]);
    } else if (event.event === "zombies-moved") {
      // Groups march at once: each continues the route that it had before any of them moved.
      const before = new Map(routes);
      for (const { kind, origin } of event.marches) routes.delete(zombiesKey(origin, kind));
      for (const { kind, origin, to } of event.marches) {
        routes.set(zombiesKey(to, kind), [...(before.get(zombiesKey(origin, kind)) ?? []), origin]);
      }
    }
  }
  return routes;
}
