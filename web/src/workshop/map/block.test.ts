import { beforeEach, expect, test } from "vitest";
import { currentDraft, replaceDraft, undo } from "../draft";
import {
  blockBox,
  copyBlock,
  deleteBlock,
  flipBlock,
  pasteCopy,
  shiftBlock,
  takeBlock,
  turnBlock,
} from "./block";
import { currentSketch } from "./editing";
import { drawing, MILL, sketched } from "./model/fixtures";

const THE_MILL_HOUSE = { x: 1, y: 1, width: 2, height: 1 };

beforeEach(() => replaceDraft(MILL.draft));

test("a turn takes the doors and locks round with it", () => {
  takeBlock();
  turnBlock();
  expect(currentDraft()).toEqual({
    ...MILL.draft,
    plan: drawing(
      "+---+---+---+",
      "| h   f   a |",
      "+   +---+   +",
      "| i | M D b |",
      "+   +   +   +",
      "| j | N | c |",
      "+   +-D-+   +",
      "| k   g   d |",
      "+-O-+---+-D-+",
      "| R   R | e |",
      "+---+---+---+",
    ),
  });
});

test("four turns or two flips change nothing, even if the block is let go after each", () => {
  for (const act of [turnBlock, turnBlock, turnBlock, turnBlock, flipBlock, flipBlock]) {
    takeBlock();
    act();
  }
  expect(currentDraft()).toEqual(MILL.draft);
  expect(blockBox()).toEqual({ x: 0, y: 0, width: 5, height: 3 });
});

test("a flip is from left to right, however the block is turned", () => {
  takeBlock();
  turnBlock();
  flipBlock();
  expect(currentDraft().plan.split("\n")[1]).toBe("| a   f   h |");
});

test("a block harms nothing that it only passes over", () => {
  takeBlock(THE_MILL_HOUSE);
  shiftBlock({ x: 2, y: 1 });
  expect(currentDraft().plan).not.toContain("k");
  shiftBlock({ x: -2, y: -1 });
  expect(currentDraft()).toEqual(MILL.draft);
});

test("a copy lands on empty ground, with new names and the same contents", () => {
  takeBlock(THE_MILL_HOUSE);
  copyBlock();
  pasteCopy();
  expect(blockBox()).toEqual({ ...THE_MILL_HOUSE, y: 3 });
  expect(currentDraft()).toMatchObject({
    looks: { M: "store", R1: "store" },
    zombies: { N: { walker: 2, fatty: 1 }, R2: { walker: 2, fatty: 1 } },
    objectives: [{ at: "M" }, { at: "R" }, { at: "R1" }],
    vaults: { V: { closed: ["N", "R", "R2"] } },
  });
  deleteBlock();
  expect(currentDraft()).toEqual(MILL.draft);
});

test("a copy that is turned does not swing over the town", () => {
  takeBlock({ x: 0, y: 0, width: 3, height: 1 });
  copyBlock();
  pasteCopy();
  turnBlock();
  expect(currentSketch().plan.cells.size).toBe(15 + 3);
});

test("a copy goes into another quest", () => {
  takeBlock(THE_MILL_HOUSE);
  copyBlock();
  replaceDraft(sketched("").draft);
  pasteCopy();
  expect(currentDraft().plan).toBe(drawing("+---+---+", "| M   N |", "+---+---+"));
});

test("an undo takes back one move, and lets the block go", () => {
  takeBlock(THE_MILL_HOUSE);
  shiftBlock({ x: 0, y: 5 });
  undo();
  expect([currentDraft(), blockBox()]).toEqual([MILL.draft, undefined]);
});
