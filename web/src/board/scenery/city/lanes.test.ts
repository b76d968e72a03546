import { expect, test } from "vitest";
import type { ZoneView } from "../../../protocol/types";
import { drawFloorplan } from "../../geometry/floorplan";
import { surveyRoads } from "./lanes";

/** Surveys rows of streets (.), parks (p) and nothing ( ), and gives the stretch marked X. */
function survey(...rows: string[]) {
  const zones: Record<string, ZoneView> = {};
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark === " ") continue;
      const look = mark === "p" ? "park" : undefined;
      zones[mark === "X" ? mark : `${x} ${y}`] = {
        number: 1,
        kind: "street",
        cells: [{ x, y }],
        look,
      };
    }
  }
  const { places } = drawFloorplan({
    zones,
    walls: [],
    doors: {},
  });
  const found = surveyRoads(Object.values(places)).find(({ cell }) => cell === places.X?.cells[0]);
  return {
    kerbs: found?.kerbs.map((side) => side.facing),
    crossings: found?.crossings.length,
    wide: found?.wide,
  };
}

test("a road runs on off the board between two pavements", () => {
  expect(survey("X..")).toEqual({ kerbs: ["north", "south"], crossings: 0, wide: false });
});

test("a road ends where it meets one along the rim, with a crossing on each arm", () => {
  expect(survey(" . ", ".X.")).toEqual({ kerbs: ["south"], crossings: 3, wide: false });
});

test("a park is bordered by a pavement", () => {
  expect(survey(".X.", "ppp").kerbs).toEqual(["north", "south"]);
});

test("a square has no crossings within it", () => {
  expect(survey("...", ".X.", "...")).toEqual({ kerbs: [], crossings: 0, wide: true });
});
