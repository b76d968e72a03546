import { expect, test } from "vitest";
import { codeIn } from "./code";

test.each([
  ["in any case, with spaces", " rot 742 "],
  ["with its dash", "ROT-742"],
  ["in a pasted link", "http://192.168.1.5:8000/r/ROT-742?from=chat"],
])("a code is found %s", (_, typed) => {
  expect(codeIn(typed)).toBe("ROT742");
});

test("Cyrillic letters count as the Latin ones they look like", () => {
  expect(codeIn("кот-742")).toBe("KOT742");
});
