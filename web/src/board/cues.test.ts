import { describe, expect, test } from "vitest";
import type { Event } from "../protocol/types";
import { cuesFor } from "./cues";
import { survivorKey, zombiesKey } from "./geometry/layout";
import { routesFor } from "./routes";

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
    expect(cues.at(-1)?.delay).toBeLessThan(5000);
  });
});

describe("routes", () => {
  const spawning: Event = { event: "spawned", zone: "a", kind: "runner", count: 2 };
  const zonesOf = (events: Event[]) =>
    [...routesFor(events)].map(([key, { legs }]) => [key, legs.map(({ from }) => from)]);

  test("Runners that move twice come through both Zones, and halt between the waves", () => {
    const events = [marching(["a", "b"]), marching(["b", "c"])];
    expect(zonesOf(events)).toEqual([[zombiesKey("c", "runner"), ["a", "b"]]]);
    const [first, second] = routesFor(events).get(zombiesKey("c", "runner"))?.legs ?? [];
    expect(second?.start).toBeGreaterThan(first?.end ?? Infinity);
  });

  test("groups in a column each take one step", () => {
    expect(zonesOf([marching(["a", "b"], ["b", "c"])])).toEqual([
      [zombiesKey("b", "runner"), ["a"]],
      [zombiesKey("c", "runner"), ["b"]],
    ]);
  });

  test("new Zombies appear once the march is over", () => {
    const routes = routesFor([marching(["a", "b"]), spawning]);
    const [march] = routes.get(zombiesKey("b", "runner"))?.legs ?? [];
    expect(routes.get(zombiesKey("a", "runner"))?.appears).toBeGreaterThan(march?.end ?? Infinity);
  });

  test("Zombies that rush appear where they spawn, and then march", () => {
    const route = routesFor([spawning, marching(["a", "b"])]).get(zombiesKey("b", "runner"));
    expect(route).toMatchObject({ appears: 0, legs: [{ from: "a" }] });
  });

  test("a Survivor walks a long move Zone by Zone", () => {
    expect(zonesOf([{ event: "moved", who: "ann", origin: "a", path: ["b", "c"] }])).toEqual([
      [survivorKey("ann"), ["a", "b"]],
    ]);
  });
});
