import { expect, test } from "vitest";
import { placeOf } from "../geometry/fixtures";
import { castLooks } from "./casting";
import { Chance } from "./chance";
import { THEMES } from "./themes";

const { city, village } = THEMES;

test("a Zone gets the look that it asks for", () => {
  const [cast] = castLooks([{ ...placeOf("A"), look: "clinic" }], city, new Chance(1));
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
  const [one, other, outdoors] = castLooks(places, theme, new Chance(1)).map(({ look }) => look);
  expect(theme.ordinary).toContain(one);
  expect(theme.ordinary).toContain(other);
  expect(one).not.toBe(other);
  expect(outdoors).toBe(theme.street);
});
