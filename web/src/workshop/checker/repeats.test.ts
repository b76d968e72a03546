import { expect, test } from "vitest";
import type { Fault } from "../../protocol/types";
import { withoutRepeats } from "./repeats";

const at = (id: string, who: string, level: string): Fault => ({
  id,
  sentence: "",
  path: ["survivors", who, "skills", level],
});

test("each Survivor's first empty level is told, and every other fault", () => {
  const blue = at("too-few", "greta", "blue");
  const twice = at("skill-twice", "greta", "yellow");
  const other = at("too-few", "hans", "red");
  const faults = [blue, twice, at("too-few", "greta", "red"), other];
  expect(withoutRepeats(faults)).toEqual([blue, twice, other]);
});
