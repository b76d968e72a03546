import { describe, expect, test, vi } from "vitest";
import { PLAN, placeOf, survivorIn } from "./fixtures";
import { layOut, type Position } from "./layout";
import { contains, enclose, grow, overlaps, type Rect } from "./shapes";

// Every crowd is laid out, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 30_000 });

const EMPTY: Position = {
  survivors: {},
  companions: {},
  zombies: {},
  objectives: {},
  loot: {},
  noise: {},
  bile: [],
  spawns: [],
};
const KINDS = ["walker", "fatty", "runner", "abomination", "necromancer"];

const team = (size: number, zone: string) =>
  Object.fromEntries(Array.from({ length: size }, (_, n) => [`s${n}`, survivorIn(zone)]));

function crowd(zone: string, survivors: number, kinds: number, spawns: number): Position {
  return {
    survivors: team(survivors, zone),
    companions: {},
    zombies: { [zone]: Object.fromEntries(KINDS.slice(0, kinds).map((kind) => [kind, 14])) },
    objectives: { [zone]: {} },
    loot: { [zone]: ["torch", "inferno"] },
    noise: { [zone]: 3 },
    bile: [zone],
    spawns: Array.from({ length: spawns }, () => ({ zone, color: "red", active: true })),
  };
}

/** Boxes may touch, and so cross by a rounding error. */
const snug = (rect: Rect) => grow(rect, -1e-6);

describe.each(["b", "A", "B", "V"])("in Zone %s", (zone) => {
  const crowds = [0, 1, 2, 5, 6, 12].flatMap((survivors) =>
    [0, 1, 5].flatMap((kinds) => [0, 1, 6].map((spawns) => crowd(zone, survivors, kinds, spawns))),
  );

  test("no token leaves it, or overlaps another or a hatch", () => {
    const { main, hatches } = placeOf(zone);
    for (const position of crowds) {
      const { pieces, banners } = layOut(PLAN, position);
      const rects = [...pieces, ...banners, ...hatches].map(({ rect }) => snug(rect));
      expect(rects.filter((rect) => !contains(main, rect))).toEqual([]);
      expect(rects.filter((a) => rects.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
      expect(new Set(pieces.map((piece) => piece.key)).size).toBe(pieces.length);
    }
  });

  test("one button can cover the Zombies and nothing else", () => {
    for (const position of crowds) {
      const { pieces } = layOut(PLAN, position);
      const horde = pieces.filter(({ item }) => item.type === "zombies");
      const target = snug(enclose(horde.map(({ rect }) => rect)));
      expect(pieces.filter(({ rect }) => overlaps(rect, target))).toEqual(horde);
    }
  });
});

test("copies of a card lie in one pile", () => {
  const { pieces } = layOut(PLAN, { ...EMPTY, loot: { V: ["torch", "inferno", "torch"] } });
  expect(pieces.map(({ item }) => item)).toMatchObject([
    { card: "inferno", count: 1 },
    { card: "torch", count: 2 },
  ]);
});

describe("Survivors", () => {
  const standing = (survivors: Position["survivors"]) =>
    layOut(PLAN, { ...EMPTY, survivors }).pieces;

  test("six in one cell keep their name plates, and twelve give them up", () => {
    expect(standing(team(6, "b")).map(({ item }) => item)).toMatchObject(
      Array(6).fill({ named: true }),
    );
    expect(standing(team(12, "b")).map(({ item }) => item)).toMatchObject(
      Array(12).fill({ named: false }),
    );
  });

  test("twelve among four kinds of Zombie stay a sixth of a cell wide", () => {
    const position = { ...crowd("b", 12, 4, 0), loot: {}, objectives: {} };
    const widths = layOut(PLAN, position).pieces.flatMap(({ item, rect }) =>
      item.type === "survivor" ? rect.width : [],
    );
    expect(Math.min(...widths)).toBeGreaterThan(100 / 6);
  });

  test("in a crowd, the others make room for the one who acts", () => {
    const survivors = { ...team(6, "b"), actor: survivorIn("b", "acting") };
    const zombies = { b: { walker: 20 } };
    const [actor, ...others] = layOut(PLAN, { ...EMPTY, survivors, zombies }).pieces.filter(
      ({ item }) => item.type === "survivor",
    );
    expect(actor?.item).toMatchObject({ who: "actor" });
    for (const other of others) expect(actor?.scale).toBeGreaterThan(other.scale);
  });

  test("the dead and the escaped are off the board", () => {
    const pieces = standing({
      ann: survivorIn("b", "dead"),
      nelly: survivorIn("b", "escaped"),
      silas: survivorIn("b"),
    });
    expect(pieces).toMatchObject([{ item: { who: "silas" } }]);
  });

  test("keep their keys and their order when they trade places", () => {
    const keys = (ann: string, silas: string) =>
      standing({ ann: survivorIn(ann), silas: survivorIn(silas) }).map(({ key }) => key);
    expect(keys("a", "d")).toEqual(keys("d", "a"));
  });
});

describe("Spawn tokens", () => {
  const { banners } = layOut(PLAN, {
    ...EMPTY,
    spawns: [
      { zone: "d", color: "red", active: true },
      { zone: "c", color: "green", active: false },
      { zone: "a", color: "red", active: true },
    ],
  });
  const byZone = <T>(read: (banner: (typeof banners)[number]) => T) =>
    Object.fromEntries(banners.map((banner) => [banner.spawn.zone, read(banner)]));

  test("are numbered in spawning order, passing over the dormant", () => {
    expect(byZone(({ order }) => order)).toEqual({ d: 1, c: undefined, a: 2 });
  });

  test("hang where their street leaves the board", () => {
    expect(byZone(({ side }) => side)).toEqual({ a: "north", c: "east", d: "south" });
  });
});

test("a companion stands next to their escort, and not on the board once they have left it", () => {
  const standing = (status: "here" | "escaped") => {
    const companions = { courier: { status, zone: "A", escort: "s0" } };
    const { pieces } = layOut(PLAN, { ...EMPTY, survivors: team(2, "A"), companions });
    return pieces.toSorted((a, b) => a.rect.x - b.rect.x).map(({ key }) => key);
  };
  expect(standing("here")).toEqual(["survivor/s0", "survivor/courier", "survivor/s1"]);
  expect(standing("escaped")).toEqual(["survivor/s0", "survivor/s1"]);
});

test("the noisiest Zone is marked though no token lies there", () => {
  expect(layOut(PLAN, { ...EMPTY, loudest: "c" }).pieces).toMatchObject([
    { zone: "c", item: { type: "noise", loudest: true } },
  ]);
});
