import { afterEach, describe, expect, test, vi } from "vitest";
import { goalWords, specialRuleWords } from "../goals/words";
import { LANGUAGES, type Language, speakOf, startI18n } from "../i18n";
import { content } from "../i18n/content";
import { CARD_IDS, SKILL_IDS, SURVIVOR_IDS, ZOMBIE_KINDS } from "../protocol/ids";
import type { Event } from "../protocol/types";
import { box, view } from "../table/samples";
import { linesOf } from "./lines";
import { piecesOf } from "./names";

const who = "ann";
const zone = "b";

function read(...events: Event[]): string[] {
  const actor = { text: content().survivor(who).name };
  return events
    .flatMap((event) => linesOf(event, { ...view, box }, events))
    .map((line) =>
      piecesOf(line.text, actor)
        .map(({ text }) => text)
        .join(""),
    );
}

async function told(language: Language, ...events: Event[]): Promise<string[]> {
  await startI18n(language);
  return read(...events);
}

afterEach(() => speakOf(undefined));

test.each([
  [1, "В зоне 2 появляется ходок", "Анна убивает ходока"],
  [3, "В зоне 2 появляются 3 ходока", "Анна убивает 3 ходоков"],
  [8, "В зоне 2 появляются 8 ходоков", "Анна убивает 8 ходоков"],
  [21, "В зоне 2 появляется 21 ходок", "Анна убивает 21 ходока"],
])("Russian agrees with %i Walkers", async (count, ...sentences) => {
  const spawned: Event = { event: "spawned", zone, kind: "walker", count };
  const killed: Event = { event: "killed", who, zone, zombies: { walker: count } };
  expect(await told("ru", spawned, killed)).toEqual(sentences);
});

test.each<[Event, string, string]>([
  [
    { event: "traded", who, partner: "lev", given: ["katana", "katana", "axe"], taken: [] },
    "Анна передаёт Льву две катаны и топор",
    "Ann gives two Katanas and an Axe to Lev",
  ],
  [
    { event: "traded", who, partner: "kira", given: [], taken: ["water"] },
    "Анна берёт у Киры воду",
    "Ann takes Water from Kira",
  ],
  [
    { event: "card-used", who, card: "medkit", on: "mark" },
    "Анна лечит Марка аптечкой",
    "Ann patches Mark up with a Medkit",
  ],
  [
    { event: "card-used", who, card: "invisibility", on: who },
    "Анна укрывается чарами невидимости",
    "Ann turns invisible",
  ],
  [{ event: "card-used", who, card: "apples" }, "Анна съедает яблоки", "Ann eats the Apples"],
  [
    { event: "skill-used", who, skill: "lifesaver", at: zone, on: ["yara", "fenn"] },
    "Анна зовёт Яру и Фенна к себе из зоны 2",
    "Ann calls Yara and Fenn out of Zone 2",
  ],
  [
    { event: "killed", who, zone, zombies: { abominawild: 1, runner: 2 } },
    "Анна убивает дикаря и 2 бегунов",
    "Ann kills the Abominawild and 2 Runners",
  ],
  [
    { event: "extra-activation", kind: "abominacop", cause: "abomination" },
    "Полицейский действует ещё раз",
    "The Abominacop acts again",
  ],
  [
    { event: "game-ended", result: "lost", cause: "conceded" },
    "Отряд сдаётся.",
    "The party gives up.",
  ],
])("%j reads as a sentence", async (event, russian, english) => {
  expect(await told("ru", event)).toEqual([russian]);
  expect(await told("en", event)).toEqual([english]);
});

test("Zombies that go the same way share a line", async () => {
  const marches = [
    { kind: "walker", count: 2, origin: "b", to: "a", added: 0 },
    { kind: "walker", count: 1, origin: "b", to: "C", added: 1 },
    { kind: "fatty", count: 1, origin: "b", to: "a", added: 0 },
  ];
  expect(await told("en", { event: "zombies-moved", marches })).toEqual([
    "2 Walkers and a Fatty go from Zone 2 to 1",
    "A Walker goes from Zone 2 to 3",
    "One more joins, to even out the split",
  ]);
});

test.each([
  [5, "Ann needs 4+ to hit"],
  [2, "Ann misses: it takes 4+"],
])("an all-out %i decides whether a failed roll is a miss", async (face, sentence) => {
  const roll = { event: "rolled", who, purpose: "attack", needs: 4 } as const;
  const plain = { ...roll, dice: [{ face: 3, success: false }] };
  const allOut = { ...roll, dice: [{ face, success: face >= 4 }], all_out: true };
  expect((await told("en", plain, allOut))[0]).toBe(sentence);
});

const aboutCard = (card: string): Event[] => [
  ...(["melee", "ranged", "magic"] as const).flatMap((kind) =>
    [false, true].map((dual): Event => ({ event: "attacked", who, kind, card, at: zone, dual })),
  ),
  ...(["found", "discarded", "reloaded", "broke"] as const).map((event) => ({ event, who, card })),
  ...Object.keys(box.slots).map((slot): Event => ({ event: "kept", who, card, slot })),
  ...[who, "silas"].map((on): Event => ({ event: "card-used", who, card, at: zone, on })),
  ...[false, true].flatMap((yes): Event[] => [
    { event: "switched", who, card, lit: yes },
    { event: "keep-rolled", who, card, dice: [], kept: yes },
  ]),
  ...trades("silas", [card]),
  ...trades("silas", [card, card]),
];

const trades = (partner: string, cards: string[]): Event[] =>
  [[], cards].flatMap((given) =>
    [[], cards].map((taken): Event => ({ event: "traded", who, partner, given, taken })),
  );

const aboutSurvivor = (other: string): Event[] => [
  ...trades(other, ["sword"]),
  ...CARD_IDS.map((card): Event => ({ event: "card-used", who, card, at: zone, on: other })),
  ...SKILL_IDS.filter((skill) => !skill.includes(":")).map(
    (skill): Event => ({ event: "skill-used", who, skill, at: zone, on: [other] }),
  ),
  { event: "escorted", who, companion: other },
  { event: "friendly-fire", who: other, zone, misses: 2 },
];

const aboutZombie = (kind: string): Event[] => [
  ...[1, 2, 5, 21].flatMap((count): Event[] => [
    { event: "killed", who, zone, zombies: { [kind]: count } },
    { event: "zombies-attacked", zone, zombies: { [kind]: count } },
    { event: "spawned", zone, kind, count },
    ...[false, true].map((pushed): Event => {
      const marches = [{ kind, count, origin: zone, to: "a", added: 0 }];
      return { event: "zombies-moved", marches, pushed };
    }),
  ]),
  ...(["card", "rush", "shortage"] as const).map(
    (cause): Event => ({ event: "extra-activation", kind, cause }),
  ),
  ...(["exit", "ritual", "returned"] as const).map(
    (how): Event => ({ event: "zombie-fled", kind, zone, how }),
  ),
  { event: "fire-burned", who, zone, absorbed_by: kind },
];

const open = { status: "open", progress: 0 } as const;

const SENTENCES: Record<string, () => string[]> = {
  card: () =>
    CARD_IDS.flatMap((card) => [
      ...read(...aboutCard(card)),
      ...[1, 2, 3].map((of) =>
        goalWords({ ...open, goal: "gather", of, cards: { [card]: of } }, view),
      ),
      specialRuleWords({ rule: "objective-gives", cards: [card] }),
    ]),
  Survivor: () => [...SURVIVOR_IDS, "courier"].flatMap((id) => read(...aboutSurvivor(id))),
  Zombie: () =>
    ZOMBIE_KINDS.flatMap((zombie) => [
      ...read(...aboutZombie(zombie)),
      ...[1, 2].map((of) => goalWords({ ...open, goal: "kill", of, zombie }, view)),
      specialRuleWords({ rule: "objective-summons", zombies: [zombie, zombie] }),
    ]),
};

const DIALECTS = LANGUAGES.flatMap((language) =>
  ["black-plague", "second-edition"].map((rules) => ({ language, rules })),
);

describe.each(DIALECTS)("in $language, for $rules", ({ language, rules }) => {
  const unfinished = language === "ru" ? /[a-z{<]/i : /[а-я{<]|=>|\w\.\w/i;

  test.each(Object.entries(SENTENCES))(
    "every %s has the forms that it needs",
    async (_, all) => {
      await startI18n(language);
      speakOf(rules);
      const missing = vi.spyOn(console, "error").mockImplementation(() => {});
      expect(all().filter((sentence) => unfinished.test(sentence))).toEqual([]);
      expect(missing.mock.calls).toEqual([]);
    },
    30_000,
  );
});
