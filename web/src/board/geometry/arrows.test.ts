import { expect, test } from "vitest";
import { arrowOver, arrowThrough } from "./arrows";

const [WEST, EAST, SOUTH] = [
  { x: 0, y: 0 },
  { x: 100, y: 0 },
  { x: 100, y: 100 },
];

test("an arrow stops short of both ends, and bends at a corner", () => {
  const arrow = arrowThrough([WEST, EAST, SOUTH], 20);
  expect(arrow?.shaft).toBe("M20 0Q100 0 100 69");
  expect(arrow?.head).toMatch(/^M100 80L/);
});

test("a shot bows upward whichever way it flies", () => {
  expect(arrowOver(WEST, EAST, 0)?.shaft).toContain("Q50 -18");
  expect(arrowOver(EAST, WEST, 0)?.shaft).toContain("Q50 -18");
});

test("there is no arrow from a place to itself", () => {
  expect(arrowOver(WEST, WEST, 20)).toBeUndefined();
});
