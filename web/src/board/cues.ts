import type { Event, March, View, ZombieCardDrawn } from "../protocol/types";

/** Things that happen together. The board plays each moment once. */
export interface Moment {
  events: readonly Event[];
  before: View;
  /** How long it is dwelt on. With none, the board has jumped and only says what happened. */
  ms: number;
  /** Zombies that are on their way for that long. */
  marches?: readonly March[];
}

/** Something shown for a moment. A line or a mark that names `who` is drawn at that Survivor. */
export type Cue =
  | { cue: "march"; from: string; zone: string }
  | { cue: "shot"; who: string; zone: string; magic: boolean }
  | { cue: "kill"; zone: string; kind: string; count: number }
  | { cue: "flight"; zone: string; kind: string }
  | { cue: "card"; zone: string; drawn: ZombieCardDrawn }
  | { cue: "wound" | "heal"; who: string; count: number }
  | { cue: "break" | "escort" | "death"; who: string }
  | { cue: "fire"; zone: string; absorber?: string }
  | { cue: "slash" | "bite" | "spawn" | "noise" | "prize"; zone: string };

/** Cards take time to read, and Zombies that are seen to march need no arrow. */
export function cuesOf(events: readonly Event[], dwelt: boolean): Cue[] {
  return events.flatMap(cuesFor).filter(({ cue }) => cue !== (dwelt ? "march" : "card"));
}

function cuesFor(event: Event): Cue[] {
  switch (event.event) {
    case "attacked":
      return event.kind === "melee"
        ? [{ cue: "slash", zone: event.at }]
        : [{ cue: "shot", who: event.who, zone: event.at, magic: event.kind === "magic" }];
    case "killed":
      return Object.entries(event.zombies).map(([kind, count]) => ({
        cue: "kill",
        zone: event.zone,
        kind,
        count,
      }));
    case "zombie-fled":
      return [{ cue: "flight", zone: event.zone, kind: event.kind }];
    case "zombie-card-drawn":
      return [{ cue: "card", zone: event.zone, drawn: event }];
    case "zombies-moved":
      return event.marches.map(({ origin, to }) => ({ cue: "march", from: origin, zone: to }));
    case "wounded":
      return [{ cue: "wound", who: event.who, count: event.wounds }];
    case "healed":
      return [{ cue: "heal", who: event.who, count: event.wounds }];
    case "zombies-attacked":
      return [{ cue: "bite", zone: event.zone }];
    case "spawned":
    case "spawn-changed":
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
      return [{ cue: "death", who: event.who }];
    case "objective-taken":
      return [{ cue: "prize", zone: event.zone }];
    default:
      return [];
  }
}
