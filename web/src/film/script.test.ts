import { beforeAll, describe, expect, test } from "vitest";
import { survivorIn } from "../board/geometry/fixtures";
import { mergePatch } from "../connection/mergePatch";
import type { Event, View } from "../protocol/types";
import { printedBy } from "../table/python";
import { scriptOf } from "./script";

interface Input {
  events: Event[];
  before: View;
  after: View;
}

function recordedInputs(): Input[] {
  const games: { view: View; inputs: { events: Event[]; patch: unknown }[] }[] =
    printedBy("tests.support.recording");
  return games.flatMap(({ view, inputs }) =>
    inputs.map(({ events, patch }) => {
      const before = view;
      view = mergePatch(view, patch) as View;
      return { events, before, after: view };
    }),
  );
}

/** All that the film moves on the board. */
function piecesOf(view: View) {
  const figures = Object.entries({ ...view.survivors, ...view.companions });
  return {
    zombies: view.zombies,
    figures: figures.map(([who, f]) => [who, /dead|escaped/.test(f.status) ? f.status : f.zone]),
    wounds: Object.values(view.survivors).map(({ wounds }) => wounds),
    spawns: view.spawns.map(({ zone, active }) => `${zone} ${active}`).sort(),
    doors: view.open_doors.toSorted(),
    objectives: view.objectives,
    noise: view.noise,
    round: view.round,
    night: view.clock?.night,
  };
}

describe("over a real game of every quest", () => {
  let inputs: Input[] = [];
  beforeAll(() => {
    inputs = recordedInputs();
  }, 180_000);

  test("the last beat of each input has every piece where the real view has it", () => {
    for (const { events, before, after } of inputs) {
      const last = scriptOf(events, before, after).at(-1);
      expect(piecesOf(last?.view ?? before), JSON.stringify(events)).toEqual(piecesOf(after));
      expect(last?.told ?? 0).toBe(events.length);
    }
    const met = new Set(inputs.flatMap(({ events }) => events.map(({ event }) => event)));
    for (const rare of ["zombie-fled", "spawn-changed", "died", "killed", "night-changed"]) {
      expect(met).toContain(rare);
    }
  }, 60_000);

  test("a whole horde turn takes about ten seconds, and never over fourteen", () => {
    const seconds = inputs
      .filter(({ events }) =>
        events.some((event) => event.event === "phase-began" && event.phase === "activation"),
      )
      .filter(({ before, after }) => after.round > before.round)
      .map(({ events, before, after }) => scriptOf(events, before, after))
      .map((beats) => beats.reduce((sum, { ms }) => sum + ms, 0) / 1000)
      .sort((one, other) => one - other);
    const median = seconds[Math.floor(seconds.length / 2)];
    expect(median).toBeGreaterThan(6);
    expect(median).toBeLessThan(11);
    expect(seconds.at(-1)).toBeLessThan(14.01);
  });
});

describe("beats", () => {
  const view = {
    survivors: { ann: survivorIn("a"), silas: survivorIn("c") },
    companions: {},
    zombies: { a: { walker: 2 }, b: { walker: 3 } },
  } as unknown as View;
  const beatsOf = (...events: Event[]) => scriptOf(events, view, view);

  test("every group bites on one beat, and hearts are lost only on the next", () => {
    const beats = beatsOf(
      { event: "zombies-attacked", zone: "a", zombies: { walker: 1 } },
      { event: "wounded", who: "ann", wounds: 1 },
      { event: "zombies-attacked", zone: "c", zombies: { walker: 2 } },
      { event: "wounded", who: "silas", wounds: 2 },
    );
    expect(beats.map((beat) => Object.values(beat.view.survivors).map((s) => s.wounds))).toEqual([
      [0, 0],
      [1, 2],
    ]);
  });

  test("a column steps forward as one, and a split takes its extra miniature from the box", () => {
    const [march, halt] = beatsOf({
      event: "zombies-moved",
      marches: [
        { kind: "walker", count: 2, added: 0, origin: "a", to: "b" },
        { kind: "walker", count: 2, added: 0, origin: "b", to: "c" },
        { kind: "walker", count: 2, added: 1, origin: "b", to: "d" },
      ],
    });
    expect(march?.marches).toHaveLength(3);
    expect(halt?.view.zombies).toEqual({ b: { walker: 2 }, c: { walker: 2 }, d: { walker: 2 } });
  });

  test("a Necromancer who returns leaves the Zone where he was struck down", () => {
    const start = { ...view, zombies: { a: { ostokar: 1 } } };
    const fled: Event = { event: "zombie-fled", kind: "ostokar", zone: "d", how: "returned" };
    expect(scriptOf([fled], start, start)[0]?.view.zombies).toEqual({ d: { ostokar: 1 } });
  });

  test("a long move is walked Zone by Zone", () => {
    const beats = beatsOf({ event: "moved", who: "ann", origin: "a", path: ["b", "c", "d"] });
    expect(beats.map((beat) => beat.view.survivors.ann?.zone)).toEqual(["b", "c", "d"]);
  });
});
