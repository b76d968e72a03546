import i18next from "i18next";
import { afterEach, beforeEach, expect, test } from "vitest";
import { likenessOf, SURVIVORS } from "../art/survivors";
import { digestOf } from "../chronicle/digest";
import { linesOf } from "../chronicle/lines";
import { SURVIVOR_IDS } from "../protocol/ids";
import type { Event } from "../protocol/types";
import { box, view } from "../table/samples";
import { chooseLanguage, startI18n } from ".";
import { introduce } from "./cast";
import { content } from "./content";
import { declined, type Gender } from "./declension";
import { survivorNoun } from "./nouns";

const CASES = ["genitive", "dative", "accusative", "instrumental"] as const;
const ODD = "<who/> <dative ann/> {{card}} $t(close) $&";

const told = (event: Event, goals = view.goals) =>
  digestOf(linesOf(event, { ...view, goals, box }));
const gift = (who: string, partner: string): Event => ({
  event: "traded",
  who,
  partner,
  given: ["axe"],
  taken: [],
});

beforeEach(() => startI18n("ru"));
afterEach(() => introduce(undefined));

test("a quest's own are named in the reader's language, or in the one that there is", async () => {
  introduce({
    greta: { name: { en: "Greta", ru: "Грета" }, portrait: "gerda" },
    фома: { name: { ru: "Фома" }, portrait: "boris" },
  });
  expect(told(gift("greta", "фома"))).toMatch(/^Грета .*Фоме/);
  expect(["greta", "фома"].map((id) => content().survivor(id).gender)).toEqual(["female", "male"]);
  await chooseLanguage("en");
  expect(told(gift("greta", "фома"))).toMatch(/^Greta .*Фома/);
});

test.each(["constructor", "who", "asya", "courier"])("the id %s is as good as any", (id) => {
  introduce({ [id]: { name: { ru: "Тим" }, portrait: "lev" } });
  expect(told(gift("ann", id))).toMatch(/^Анна .*Тиму/);
  expect(likenessOf(id)).toEqual({ ...SURVIVORS.lev, borrowed: true });
});

test("names and titles stay text", () => {
  introduce({ odd: { name: { en: ODD }, portrait: "ann" } });
  const seen = (text: string) => text.replaceAll("\u2060", "");
  const find = i18next.t("find.title", { ns: "questions", who: ODD, card: "Топор" });
  const titled = { goal: "exit", status: "met", progress: 1, of: 1, title: { en: ODD } } as const;
  expect(seen(find)).toContain(ODD);
  expect(told(gift("ann", "odd"))).toContain(ODD);
  expect(told(gift("odd", "ann"))).toContain(ODD);
  expect(seen(told({ event: "goal-met", goal: 0 }, [titled]))).toContain(ODD);
});

test.each(SURVIVOR_IDS)("the rules of declension agree with the catalogue on %s", (id) => {
  const { name, gender } = content().survivor(id);
  expect(CASES.map((form) => declined(name, gender, form))).toEqual(CASES.map(survivorNoun(id)));
});

test.each<[string, Gender, string]>([
  ["Мария", "female", "Марии, Марии, Марию, Марией"],
  ["Ольга", "female", "Ольги, Ольге, Ольгу, Ольгой"],
  ["Любовь", "female", "Любови, Любови, Любовь, Любовью"],
  ["Рыжая Соня", "female", "Рыжей Сони, Рыжей Соне, Рыжую Соню, Рыжей Соней"],
  ["Ева Орлова", "female", "Евы Орловой, Еве Орловой, Еву Орлову, Евой Орловой"],
  ["Миша", "male", "Миши, Мише, Мишу, Мишей"],
  ["Василий", "male", "Василия, Василию, Василия, Василием"],
  ["Игорь", "male", "Игоря, Игорю, Игоря, Игорем"],
  ["Злой Рой", "male", "Злого Роя, Злому Рою, Злого Роя, Злым Роем"],
  ["Пётр Орлов", "male", "Петра Орлова, Петру Орлову, Петра Орлова, Петром Орловым"],
  ["Ян из Праги", "male", "Яна из Праги, Яну из Праги, Яна из Праги, Яном из Праги"],
  ["Бруно", "male", "Бруно, Бруно, Бруно, Бруно"],
  ["Tom", "male", "Tom, Tom, Tom, Tom"],
])("%s is declined", (name, gender, forms) => {
  expect(CASES.map((form) => declined(name, gender, form)).join(", ")).toBe(forms);
});
