import { expect, test } from "vitest";
import { mergePatch } from "./mergePatch";

test.each([
  ["null removes a key", { a: 1, b: 2 }, { a: null }, { b: 2 }],
  ["objects merge", { a: { b: 1, c: 2 } }, { a: { c: 3 } }, { a: { b: 1, c: 3 } }],
  ["a list is replaced whole", { a: [1, 2] }, { a: [3] }, { a: [3] }],
  ["an object replaces a list", { a: [1] }, { a: { b: 1, c: null } }, { a: { b: 1 } }],
  ["an empty object is kept", {}, { a: {} }, { a: {} }],
  ["zero and false are values", { a: 1, b: true }, { a: 0, b: false }, { a: 0, b: false }],
])("%s", (_, target, patch, merged) => {
  expect(mergePatch(target, patch)).toEqual(merged);
});

test("the target is left alone, and shares what did not change", () => {
  const target = { board: { width: 6 }, noise: { a: 1 } };
  const merged = mergePatch(target, { noise: { a: 2 } }) as typeof target;
  expect(merged.board).toBe(target.board);
  expect(target.noise).toEqual({ a: 1 });
});
