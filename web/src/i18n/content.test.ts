import i18next from "i18next";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  CARD_IDS,
  CONDITION_IDS,
  REFUSAL_REASONS,
  SKILL_IDS,
  SLOT_IDS,
  SURVIVOR_IDS,
  ZOMBIE_KINDS,
} from "../protocol/ids";
import type { Mode, ZombieDeck } from "../protocol/types";
import { chooseLanguage, LANGUAGES, speakOf, startI18n } from ".";
import { type Content, content } from "./content";

const SCRIPTS = { en: /^[^а-яё]*[a-z][^а-яё]*$/i, ru: /^[^a-z]*[а-яё][^a-z]*$/i };

const every = <T extends string>(all: Record<T, true>) => Object.keys(all) as T[];
const MODES = every<Mode>({
  night: true,
  "dark-rooms": true,
  "all-out": true,
  "abomination-fest": true,
});
const DECKS = every<ZombieDeck>({ easy: true, full: true, hard: true });

/** Each looks up all the words of every id that the server's catalog holds. */
const LOOKUPS: Record<string, (words: Content) => (string | Record<string, string>)[]> = {
  card: (words) => CARD_IDS.map(words.card),
  skill: (words) => SKILL_IDS.map((id) => words.skill(id.replace("*", "axe"))),
  condition: (words) => CONDITION_IDS.map(words.condition),
  Zombie: (words) => ZOMBIE_KINDS.flatMap((kind) => [words.zombie(kind), words.zombies(kind, 5)]),
  Survivor: (words) =>
    [...SURVIVOR_IDS, "courier"].map(words.survivor).flatMap(({ name, trade }) => [name, trade]),
  mode: (words) => MODES.map(words.mode),
  deck: (words) => DECKS.map(words.deck),
  slot: (words) => SLOT_IDS.map(words.slot),
  refusal: () => REFUSAL_REASONS.map((reason) => i18next.t(reason, { ns: "refusals" })),
};

describe.each(LANGUAGES)("in %s", (language) => {
  beforeEach(() => startI18n(language));

  test.each(Object.entries(LOOKUPS))("every %s has its words", (_, lookUp) => {
    const missing = vi.spyOn(console, "error").mockImplementation(() => {});
    const texts = lookUp(content()).flatMap((found) =>
      typeof found === "string" ? found : Object.values(found),
    );
    expect(missing.mock.calls).toEqual([]);
    expect(texts.filter((text) => !SCRIPTS[language].test(text))).toEqual([]);
  });
});

describe("Russian", () => {
  beforeEach(() => startI18n("ru"));

  test("counts Zombies in three forms", () => {
    const counted = [1, 3, 11, 21].map((count) => content().zombies("walker", count));
    expect(counted).toEqual(["1 ходок", "3 ходока", "11 ходоков", "21 ходок"]);
  });

  test("names the card of a skill that is about one", () => {
    expect(content().skill("damage-with:hammer").name).toBe("+1 урон: Молот");
  });

  test("names a source, whether it is a card, a skill or a Search", () => {
    const names = ["shield", "lucky", "search"].map(content().source);
    expect(names).toEqual(["Щит", "Везунчик", "Обыск"]);
  });
});

describe("the second edition", () => {
  beforeEach(() => startI18n("ru"));
  afterEach(() => speakOf(undefined));

  test("rewords what it must, for as long as it is played, and shares the rest", () => {
    const words = () => [content().skill("bonus-die:melee").name, content().zombies("runner", 2)];
    speakOf("second-edition");
    expect(words()).toEqual(["+1 кубик: близко", "2 бегуна"]);
    speakOf("black-plague");
    expect(words()).toEqual(["+1 кубик: ближний бой", "2 бегуна"]);
  });

  test("keeps its words through a change of language", async () => {
    speakOf("second-edition");
    await chooseLanguage("en");
    expect(content().card("water").line).toBe("+3 adrenaline");
  });
});
