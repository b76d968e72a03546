import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawing, MILL_PLAN } from "./fixtures";
import { readPlan, writePlan } from "./plan";
import { cellsAcross, cellsAlong, edgesAlong } from "./strokes";

const QUESTS = new URL("../../../../../src/shamble/quests/", import.meta.url);
const BUILT_IN = readdirSync(QUESTS, { recursive: true, encoding: "utf8" }).flatMap((file) => {
  const text = file.endsWith(".toml") ? readFileSync(new URL(file, QUESTS), "utf8") : "";
  const plan = /^plan = """\r?\n([^"]+)"""/m.exec(text)?.[1];
  return plan ? [{ file, plan }] : [];
});

test("a plan gives its cells and what lies between them", () => {
  const { cells, borders } = readPlan(MILL_PLAN);
  expect([cells.size, cells.get("1,1"), cells.get("4,2")]).toEqual([15, "M", "R"]);
  expect(borders.get("1,1,north")).toBe("closed-door");
  expect(borders.get("4,2,west")).toBe("open-door");
  expect(borders.get("1,1,west")).toBe("wall");
  expect(borders.has("2,1,west")).toBe(false);
});

test("every built-in plan is the same once written and read again", () => {
  expect(BUILT_IN.length).toBeGreaterThanOrEqual(17);
  for (const { file, plan } of BUILT_IN)
    expect(readPlan(writePlan(readPlan(plan))), file).toEqual(readPlan(plan));
});

test("holes, long names and other alphabets are written as they were, wherever they lie", () => {
  const plan = drawing(
    "+---+   +---+",
    "|s12|   | Ж1|",
    "+   +---+-D-+",
    "| а   б   в |",
    "+---+---+---+",
  );
  expect(writePlan(readPlan(plan, { x: -7, y: 3 }))).toBe(plan);
});

test("a row with no cell keeps its place", () => {
  const cells = new Map([
    ["0,0", "a"],
    ["0,2", "b"],
  ] as const);
  expect(readPlan(writePlan({ cells, borders: new Map() })).cells).toEqual(cells);
});

test("indentation and Windows line ends make no difference", () => {
  expect(readPlan(`\r\n  ${MILL_PLAN.replaceAll("\n", " \r\n  ")}`)).toEqual(readPlan(MILL_PLAN));
});

test("a quick stroke leaves no gap, and never steps by a corner", () => {
  const ends = [
    { x: 0.5, y: 0.5 },
    { x: -1.5, y: 1.5 },
  ];
  expect(cellsAlong(ends)).toEqual(["0,0", "-1,0", "-1,1", "-2,1"]);
  expect(cellsAcross(ends)).toEqual(["0,0", "-2,0", "-1,0", "-2,1", "-1,1", "0,1"]);
});

test("an unsteady stroke along a line takes none of the edges that branch off it", () => {
  const stroke = [
    { x: 0.4, y: 1.1 },
    { x: 1.5, y: 0.85 },
    { x: 2.6, y: 1.15 },
  ];
  expect(edgesAlong(stroke)).toEqual(["0,1,north", "1,1,north", "2,1,north"]);
});
