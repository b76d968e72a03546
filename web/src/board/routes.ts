import type { Event } from "../protocol/types";
import { beatsOf } from "./cues";
import { survivorKey, zombiesKey } from "./geometry/layout";

/** One step out of a Zone. Its times are in milliseconds, from the start of the batch. */
export interface Leg {
  from: string;
  start: number;
  end: number;
}

/** How a piece came to where it now stands. */
export interface Route {
  legs: Leg[];
  /** When it came onto the board, if not before the batch. */
  appears?: number;
  /** How many figures it brings. Any more in the piece were standing there already. */
  count: number;
}

const STEP_MS = 380;
/** The rest of a march's beat is a halt, which tells one wave from the next. */
const STRIDE = 0.7;

/** By piece. */
export function routesFor(events: readonly Event[]): Map<string, Route> {
  const routes = new Map<string, Route>();

  function arrive(key: string, route: Route) {
    const earlier = routes.get(key);
    routes.set(key, earlier ? { ...earlier, count: earlier.count + route.count } : route);
  }

  for (const { event, start, length } of beatsOf(events)) {
    if (event.event === "moved" && event.path.length > 1) {
      const legs = [event.origin, ...event.path.slice(0, -1)].map((from, step) => ({
        from,
        start: step * STEP_MS,
        end: (step + 1) * STEP_MS,
      }));
      routes.set(survivorKey(event.who), { legs, count: 1 });
    } else if (event.event === "spawned") {
      arrive(zombiesKey(event.zone, event.kind), { legs: [], appears: start, count: event.count });
    } else if (event.event === "zombies-moved") {
      // Groups march at once: each continues the route that it had before any of them moved.
      const before = new Map(routes);
      for (const { kind, origin } of event.marches) routes.delete(zombiesKey(origin, kind));
      for (const { kind, origin, to, count, added } of event.marches) {
        const past = before.get(zombiesKey(origin, kind));
        const legs = [...(past?.legs ?? []), { from: origin, start, end: start + length * STRIDE }];
        arrive(zombiesKey(to, kind), { ...past, legs, count: count + added });
      }
    }
  }
  return routes;
}
