/** The board between two views, as the events tell it. Only their numbers are followed, no rule. */

import type { Event, SpawnChanged, SpawnView, SurvivorView, View } from "../protocol/types";

function withZombies(view: View, zone: string, kind: string, more: number): View {
  const { [zone]: { [kind]: count = 0, ...kin } = {}, ...elsewhere } = view.zombies;
  const horde = count + more > 0 ? { ...kin, [kind]: count + more } : kin;
  const occupied = Object.keys(horde).length > 0;
  return { ...view, zombies: occupied ? { ...elsewhere, [zone]: horde } : elsewhere };
}

function withSurvivor(view: View, who: string, change: Partial<SurvivorView>): View {
  const survivor = view.survivors[who];
  if (!survivor) return view;
  return { ...view, survivors: { ...view.survivors, [who]: { ...survivor, ...change } } };
}

/** A Survivor or a companion. */
function withFigure(
  view: View,
  who: string,
  change: { zone?: string; status?: "dead" | "escaped" },
): View {
  const companion = view.companions[who];
  if (!companion) return withSurvivor(view, who, change);
  return { ...view, companions: { ...view.companions, [who]: { ...companion, ...change } } };
}

function changedSpawns(now: SpawnView[], { zone, change }: SpawnChanged, end: View): SpawnView[] {
  const there = (active: boolean) =>
    now.findIndex((token) => token.zone === zone && token.active === active);
  if (change === "removed") return now.filter((_, place) => place !== there(true));
  if (change === "woken")
    return now.map((token, place) => (place === there(false) ? { ...token, active: true } : token));
  const added = end.spawns.findLast((token) => token.zone === zone);
  return [...now, { color: "red", ...added, zone, active: true }];
}

/** What an event leaves unsaid, such as the Noise that stays, is taken from the `end` view. */
export function advance(view: View, event: Event, end: View): View {
  switch (event.event) {
    case "zombies-moved":
      // Arrivals first, since a group may march into the Zone that another is leaving.
      return event.marches.reduce(
        (now, { origin, kind, count, added }) => withZombies(now, origin, kind, added - count),
        event.marches.reduce((now, { to, kind, count }) => withZombies(now, to, kind, count), view),
      );
    case "spawned":
      return withZombies(view, event.zone, event.kind, event.count);
    case "killed":
      return Object.entries(event.zombies).reduce(
        (now, [kind, count]) => withZombies(now, event.zone, kind, -count),
        view,
      );
    case "zombie-fled": {
      const { kind, zone, how } = event;
      if (how !== "returned") return withZombies(view, zone, kind, -1);
      const struck = Object.keys(view.zombies).find((id) => view.zombies[id]?.[kind]) ?? zone;
      return withZombies(withZombies(view, struck, kind, -1), zone, kind, 1);
    }
    case "spawn-changed":
      return { ...view, spawns: changedSpawns(view.spawns, event, end) };
    case "moved":
      return withFigure(view, event.who, { zone: event.path.at(-1) });
    case "wounded":
    case "healed": {
      const had = view.survivors[event.who]?.wounds ?? 0;
      const wounds = event.event === "healed" ? had - event.wounds : had + event.wounds;
      return withSurvivor(view, event.who, { wounds });
    }
    case "died": {
      const wounds = end.survivors[event.who]?.wounds;
      const gone = withFigure(view, event.who, { status: "dead", zone: undefined });
      return withSurvivor(gone, event.who, { wounds });
    }
    case "escaped":
      return withFigure(view, event.who, { status: "escaped", zone: undefined });
    case "turn-ended":
      return view.survivors[event.who]?.status === "acting"
        ? withSurvivor(view, event.who, { status: "done" })
        : view;
    case "noise-made":
      return { ...view, noise: { ...view.noise, [event.zone]: (view.noise[event.zone] ?? 0) + 1 } };
    case "door-opened":
      return { ...view, open_doors: [...view.open_doors, event.door], unopened: end.unopened };
    case "door-closed":
      return { ...view, open_doors: view.open_doors.filter((door) => door !== event.door) };
    case "objective-taken": {
      const { [event.zone]: _, ...objectives } = view.objectives;
      return { ...view, objectives, locked_doors: end.locked_doors };
    }
    case "fire-burned":
      return { ...view, bile: end.bile };
    case "phase-began": {
      const swept = event.phase === "end" && { noise: end.noise, loudest: end.loudest };
      return { ...view, ...swept, phase: event.phase };
    }
    case "round-began":
      return { ...view, round: event.round, phase: "players" };
    case "night-changed":
      return { ...view, clock: end.clock };
    default:
      return view;
  }
}
