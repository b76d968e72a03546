import { describe, expect, test } from "vitest";
import type { Event } from "../protocol/types";
import { cuesFor, routesFor } from "./cues";
import { survivorKey, zombiesKey } from "./geometry/layout";

const marching = (...steps: [origin: string, to: string][]): Event => ({
  event: "zombies-moved",
  marches: steps.map(([origin, to]) => ({ kind: "runner", count: 1, added: 0, origin, to })),
});

describe("cues", () => {
  test("a shot is shown before its kills, and what has no picture takes no time", () => {
    const cues = cuesFor([
      { event: "turn-ended", who: "ann" },
      { event: "attacked", who: "silas", kind: "ranged", card: "longbow", at: "b", dual: false },
      { event: "killed", who: "silas", zone: "b", zombies: { walker: 2, runner: 1 } },
    ]);
    expect(cues).toMatchObject([
      { cue: "shot", who: "silas", zone: "b", delay: 0 },
      { cue: "kill", count: 3, delay: 220 },
    ]);
  });

  test("groups march on one beat", () => {
    expect(cuesFor([marching(["a", "b"], ["c", "d"])]).map(({ delay }) => delay)).toEqual([0, 0]);
  });

  test("a long batch is hurried", () => {
    const cues = cuesFor(Array(40).fill({ event: "spawned", zone: "a", kind: "walker", count: 1 }));
    expect(cues.at(-1)?.delay).toBeLessThan(1500);
  });
});

describe("routes", () => {
  test("Runners that move twice come through both Zones", () => {
    const routes = routesFor([marching(["a", "b"]), marching(["b", "c"])]);
    expect([...routes]).toEqual([[zombiesKey("c", "runner"), ["a", "b"]]]);
  });

  test("groups in a column each take one step", () => {
    const routes = routesFor([marching(["a", "b"], ["b", "c"])]);
    expect([...routes.values()]).toEqual([["a"], ["b"]]);
  });

  test("a Survivor walks a long move Zone by Zone", () => {
    const routes = routesFor([{ event: "moved", who: "ann", origin: "a", path: ["b", "c"] }]);
    expect(routes.get(survivorKey("ann"))).toEqual(["a", "b"]);
  });
});
