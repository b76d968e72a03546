import { expect, test } from "vitest";
import { startI18n } from "../i18n";
import type { GoalView } from "../protocol/types";
import { view } from "../table/samples";
import { goalWords } from "./words";

const title = { en: "Burn the morgue", ru: "Сожгите морг" };

test.each<[Pick<GoalView, "goal"> & Partial<GoalView>, string, string]>([
  [
    { goal: "gather", cards: { water: 2, medkit: 1 } },
    "Соберите две фляги воды и аптечку",
    "Gather two lots of Water and a Medkit",
  ],
  [{ goal: "take-objectives" }, "Возьмите цель", "Take the Objective"],
  [{ goal: "kill", zombie: "evil-troy" }, "Убейте Злого Троя", "Slay Evil Troy"],
  [{ goal: "burn", title }, "Сожгите морг", "Burn the morgue"],
  [{ goal: "burn", title, zones: ["b"] }, "Сожгите морг (зона 2)", "Burn the morgue (Zone 2)"],
])("%j reads as an order", async (facts, russian, english) => {
  const goal: GoalView = { status: "open", progress: 0, of: 1, ...facts };
  await startI18n("ru");
  expect(goalWords(goal, view)).toBe(russian);
  await startI18n("en");
  expect(goalWords(goal, view)).toBe(english);
});
