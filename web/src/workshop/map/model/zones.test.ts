import { describe, expect, test } from "vitest";
import { drawing, MILL, MILL_PLAN, sketched, written } from "./fixtures";
import { cellsIn } from "./grid";
import { mentioned } from "./references";
import { versionOf } from "./sketch";
import { setWays, toggleHatch } from "./ways";
import { erase, join, paintRoom, paintStreets, removeZone, rename, split } from "./zones";

describe("painting", () => {
  test("each cell of a street is a Zone, and a room is one Zone with walls round it", () => {
    const town = paintRoom(paintStreets(sketched(""), ["0,0", "1,0"]), ["0,1", "1,1"]);
    expect(written(town).plan).toBe(
      drawing("+---+---+", "| s1  s2|", "+---+---+", "| R1  R1|", "+---+---+"),
    );
  });

  test("the board grows to the north and west, and its cells stay where they were", () => {
    const grown = paintStreets(MILL, ["-1,0", "-1,-1"]);
    expect(versionOf(grown).origin).toEqual({ x: -1, y: -1 });
    expect(grown.plan.cells.get("0,0")).toBe("a");
    expect(grown.plan.borders.has("0,0,west")).toBe(false);
  });

  test("the board is at most 40 cells a side", () => {
    expect(paintStreets(MILL, ["39,39"]).plan.cells.size).toBe(16);
    expect(() => paintStreets(MILL, ["40,0"])).toThrow("tooLarge");
    expect(() => paintRoom(MILL, ["0,-38"])).toThrow("tooLarge");
  });

  test("there are names for every cell of the largest board", () => {
    const { plan } = paintStreets(sketched(""), cellsIn({ x: 0, y: 0, width: 40, height: 40 }));
    expect(new Set(plan.cells.values()).size).toBe(1600);
  });

  test("a room that is cut through becomes two, which look alike", () => {
    const hall = sketched(drawing("+---+---+---+---+", "| H   H   H   H |", "+---+---+---+---+"), {
      looks: { H: "temple" },
      start: "H",
    });
    expect(written(erase(hall, ["1,0"]))).toMatchObject({
      plan: drawing("+---+   +---+---+", "| R1|   | H   H |", "+---+   +---+---+"),
      looks: { H: "temple", R1: "temple" },
      start: "H",
    });
  });
});

describe("references", () => {
  test("all of them follow a rename", () => {
    const renamed = JSON.stringify(MILL.draft).replaceAll('"R"', '"Inn"').replaceAll(" R ", "Inn");
    expect(written(rename(MILL, "R", "Inn"))).toEqual(JSON.parse(renamed));
  });

  test("a vault's follow its rename", () => {
    const renamed = JSON.stringify(MILL.draft).replaceAll('"V"', '"cellar"');
    expect(written(rename(MILL, "V", "cellar"))).toEqual(JSON.parse(renamed));
  });

  test.each([
    ["M", "nameTaken"],
    ["V", "nameTaken"],
    ["inn", "badName"],
    ["Hall", "badName"],
  ])("a room cannot be renamed %s", (name, reason) => {
    expect(() => rename(MILL, "R", name)).toThrow(reason);
  });

  test("they go with their Zone, and no others do", () => {
    const { draft } = removeZone(MILL, "R");
    expect([...mentioned(draft)].sort()).toEqual(["M", "N", "V", "a", "d", "e", "h"]);
    expect(draft.goals).toEqual([{ goal: "take-objectives", zones: ["M"] }]);
    expect(draft).not.toHaveProperty("exit");
  });

  test("Zones that are joined pool what was in them", () => {
    const { draft, plan } = join(MILL, ["1,1", "2,1"]);
    expect(plan.cells.get("2,1")).toBe("M");
    expect(draft.zombies?.M).toEqual({ walker: 3, fatty: 1 });
    expect(draft.vaults?.V?.closed).toEqual(["M", "R"]);
    expect(() => join(MILL, ["0,1", "1,1"])).toThrow("mixedKinds");
  });

  test("a lock stays on its door as the Zones beside it change, and goes with the door", () => {
    const vault = { between: ["R", "V"], key: "all" };
    expect(join(MILL, ["2,0", "3,0"]).draft.locks).toEqual([
      vault,
      { between: ["c", "e"], key: "blue" },
    ]);
    expect(setWays(MILL, ["4,0,west"], "wall").draft.locks).toEqual([vault]);
  });
});

describe("ways", () => {
  const hall = paintRoom(sketched(""), cellsIn({ x: 0, y: 0, width: 2, height: 2 }));

  test("a split runs from wall to wall, and leaves the way open", () => {
    expect(written(split(hall, ["1,0,west"])).plan).toBe(
      drawing("+---+---+", "| R1  R2|", "+   +   +", "| R1  R2|", "+---+---+"),
    );
  });

  test("a door inside a room brings its wall with it", () => {
    expect(written(setWays(hall, ["1,0,west"], "green"))).toMatchObject({
      plan: drawing("+---+---+", "| R1D R2|", "+   +   +", "| R1| R2|", "+---+---+"),
      locks: [{ between: ["R1", "R2"], key: "green" }],
    });
  });

  test("no door leads off the board", () => {
    expect(() => setWays(hall, ["0,0,west"], "closed-door")).toThrow("needsTwoZones");
  });

  test("the first trapdoor digs the vault, and the next shares it", () => {
    const dug = toggleHatch(toggleHatch(sketched(MILL_PLAN), "M", "yellow"), "R", "yellow");
    expect(dug.draft.vaults).toEqual({ Y: { closed: ["M", "R"], color: "yellow" } });
  });
});
