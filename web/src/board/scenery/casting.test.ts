import { expect, test } from "vitest";
import { placeOf } from "../geometry/fixtures";
import { castLooks } from "./casting";
import { THEMES } from "./themes";

const { city, village } = THEMES;

test("a Zone gets the look that it asks for", () => {
  const [cast] = castLooks([{ ...placeOf("A"), look: "clinic" }], city);
  expect(cast?.look).toBe(city.named.clinic);
});

test.each([
  { theme: city, room: "crypt", street: "graveyard" },
  { theme: village, room: "clinic", street: "parking" },
])("a $room from another theme is dealt an ordinary look", ({ theme, room, street }) => {
  const places = [
    { ...placeOf("A"), look: room },
    { ...placeOf("B"), look: room },
    { ...placeOf("a"), look: street },
  ];
  const [one, other, outdoors] = castLooks(places, theme).map(({ look }) => look);
  expect(theme.ordinary).toContain(one);
  expect(theme.ordinary).toContain(other);
  expect(one).not.toBe(other);
  expect(outdoors).toBe(theme.street);
});

test("a room keeps its look whatever other rooms there are, in whatever order", () => {
  const lookOfLast = (...ids: string[]) =>
    castLooks(
      ids.map((id) => ({ ...placeOf("A"), id })),
      village,
    ).at(-1)?.look;
  expect(lookOfLast("R1", "R2", "R3")).toBe(lookOfLast("R3"));
  expect(lookOfLast("R4", "R3")).toBe(lookOfLast("R3"));
});
