import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { goalWordsFor, specialRuleWords } from "../../goals/words";
import { LANGUAGES, speakOf, startI18n } from "../../i18n";
import { content } from "../../i18n/content";
import type { Goal, Quest, SpecialRule, View, Vocabulary } from "../../protocol/types";
import { printedBy } from "../../table/python";
import { blankDraft, type Draft } from "../draft";
import { recruited, renamed } from "../survivors/roster";
import { themeOf } from "../survivors/themes";
import { matching } from "./fields/Options";
import { placed } from "./fields/put";
import { freshGoal, freshRule } from "./goals/fresh";
import { added, raised, relinked, renumbered } from "./goals/stages";
import { goalTold, ruleTold } from "./goals/told";
import { converted } from "./story/conversion";

const { rules, quests } = printedBy<{
  rules: Record<"black-plague" | "second-edition", Vocabulary>;
  quests: { quest: Quest; view: View }[];
}>("tests.support.vocabulary");
const village = rules["black-plague"];
const city = rules["second-edition"];

test("placing a value changes a copy, keeps the order of keys, and takes any key", () => {
  const whole = { a: [{ b: 1 }, { b: 2 }], c: 3 };
  expect(JSON.stringify(placed(whole, ["a", 1, "b"], undefined))).toBe('{"a":[{"b":1},{}],"c":3}');
  expect(placed({}, ["constructor", "name"], "x")).toEqual({ constructor: { name: "x" } });
  expect(whole.a[1]).toEqual({ b: 2 });
});

test("a search puts names before texts, and takes е for ё", () => {
  const options = [
    { id: "a", name: "Рывок", text: "Ещё один шаг" },
    { id: "b", name: "Ещё шаг" },
    { id: "c", name: "Шаг" },
  ];
  expect(matching(options, "ШАГ еще").map(({ id }) => id)).toEqual(["b", "a"]);
});

test("every skill is found under some theme", () => {
  expect([...village.skills, ...city.skills].filter((skill) => !themeOf(skill))).toEqual([]);
});

describe("stages", () => {
  const take: Goal = { goal: "take-objectives" };
  const escort: Goal = { goal: "escort" };
  const exit: Goal = { goal: "exit" };
  const at = (stage: number, goal: Goal) => ({ ...goal, stage });

  test("the way out comes last, whichever is added first", () => {
    expect(added([], exit).goals).toEqual([exit]);
    expect(added([take], exit).goals).toEqual([take, at(2, exit)]);
    expect(added([exit], take).goals).toEqual([take, at(2, exit)]);
    expect(added([take, at(2, exit)], escort)).toEqual({
      goals: [take, escort, at(2, exit)],
      place: 1,
    });
  });

  test("are parted and joined without disturbing the later ones", () => {
    const parted = [take, at(2, escort), at(3, exit)];
    expect(relinked([take, escort, at(2, exit)], 1, true)).toEqual(parted);
    expect(relinked(parted, 1, false)).toEqual([take, escort, at(2, exit)]);
  });

  test("stay in place when goals are swapped, and close their gaps", () => {
    expect(raised([take, at(2, escort)], 1)).toEqual([escort, at(2, take)]);
    expect(renumbered([at(7, exit), at(3, take)])).toEqual([take, at(2, exit)]);
  });
});

describe.each(LANGUAGES)("in %s", (language) => {
  beforeAll(() => startI18n(language));
  beforeEach(() => void vi.spyOn(console, "error"));
  afterEach(() => expect(console.error).not.toHaveBeenCalled());

  test("each built-in quest's goals and rules are told as its game tells them, but for the Zones' names", () => {
    for (const { quest, view } of quests) {
      speakOf(quest.rules);
      expect(quest.goals?.map((goal) => goalTold(goal, quest))).toEqual(
        view.goals.map((goal) => goalWordsFor(goal, goal.zones ?? [])),
      );
      expect((quest.special ?? []).map(ruleTold)).toEqual(view.quest.special.map(specialRuleWords));
    }
  });

  test.each(Object.entries(rules))("all that %s offers has its words", (name, vocabulary) => {
    speakOf(name);
    const draft = blankDraft(name);
    const { cards, families, zombies } = vocabulary;
    const kinds = Object.keys(zombies);
    const goals: Goal[] = [
      ...vocabulary.goals.map((kind) => freshGoal(kind as Goal["goal"], draft, vocabulary)),
      ...[1, 2, 5].flatMap((count) => [
        ...cards.gather.map((card): Goal => ({ goal: "gather", cards: { [card]: count } })),
        ...families.map((zombie): Goal => ({ goal: "kill", zombie, count })),
      ]),
    ];
    const special: SpecialRule[] = [
      ...vocabulary.special.map((kind) => freshRule(kind as SpecialRule["rule"], draft)),
      ...cards.gives.map((card): SpecialRule => ({ rule: "objective-gives", card })),
      ...kinds.map((kind): SpecialRule => ({ rule: "objective-summons", zombies: [kind, kind] })),
    ];
    const texts = [
      ...goals.map((goal) => goalTold(goal, draft)),
      ...special.map(ruleTold),
      ...vocabulary.skills.flatMap((skill) => Object.values(content().skill(skill))),
    ];
    const stray = language === "ru" ? /[a-z{}]/ : /[{}]|undefined|\w\.\w/;
    expect(texts.filter((text) => stray.test(text))).toEqual([]);
  });
});

describe("a change of rule set", () => {
  const skills = {
    blue: ["starts-with:axe"],
    yellow: ["slippery"],
    orange: ["bonus-die:magic", "bonus-die:ranged", "spellbook"],
    red: ["ironclad:walker"],
  };
  const mill: Draft = {
    ...blankDraft("black-plague"),
    team: { advised: 8 },
    looks: { A: "tavern" },
    loot: { A: ["artifact"], B: ["axe", "fireball"] },
    zombies: { a: { necromancer: 1 }, b: { abomination: 1, walker: 2 } },
    goals: [
      { goal: "kill", zombie: "necromancer" },
      { goal: "gather", cards: { apples: 2 }, stage: 2 },
    ],
    special: [{ rule: "objective-gives", card: "fireball" }, { rule: "no-deaths" }],
    survivors: { kira: { name: { en: "Kira" }, portrait: "ann", skills, body: ["sword"] } },
  };

  test("replaces what has a counterpart, and tells of all that it drops", () => {
    const { draft, changes } = converted(mill, "second-edition", city);
    expect(draft).toEqual({
      ...blankDraft("second-edition"),
      team: { advised: 6 },
      looks: { A: "diner" },
      loot: { A: ["artifact"], B: ["fire-axe"] },
      zombies: { b: { abominacop: 1, walker: 2 } },
      goals: [{ goal: "gather", cards: { "bag-of-rice": 2 } }],
      special: [{ rule: "no-deaths" }],
      survivors: {
        "kira-2": {
          name: { en: "Kira" },
          portrait: "ann",
          skills: {
            blue: ["starts-with:fire-axe"],
            yellow: ["slip-through"],
            orange: ["bonus-die:ranged"],
            red: ["dreadnought:walker"],
          },
        },
      },
    });
    expect(changes.flatMap(({ from, to }) => (to ? [] : from)).sort()).toEqual([
      "body",
      "fireball",
      "kill",
      "necromancer",
      "objective-gives",
      "spellbook",
    ]);
  });

  test("keeps the map of every built-in quest, and its scenery", () => {
    const mapOf = ({ plan, start, exit, spawns, objectives, locks, vaults, looks }: Draft) => [
      [plan, start, exit, spawns, objectives, locks, vaults],
      Object.keys(looks ?? {}),
    ];
    for (const { quest } of quests) {
      const other = quest.rules === "black-plague" ? "second-edition" : "black-plague";
      expect(mapOf(converted(quest, other, rules[other]).draft)).toEqual(mapOf(quest));
    }
  });
});

describe("a survivor's id", () => {
  test.each<[Record<string, string>, string]>([
    [{ en: "Old Zoë", ru: "Зоя" }, "old-zoe"],
    [{ ru: "Щукарь Ёжиков" }, "shchukar-ezhikov"],
    [{ en: "Ann" }, "ann-2"],
    [{ en: "Constructor" }, "constructor-2"],
    [{ en: "007 <b>" }, "b"],
    [{ en: "武" }, "survivor"],
    [{}, "survivor"],
  ])("for %j is %s", (name, id) => {
    expect(Object.keys(recruited({}, name, village))).toEqual([id]);
  });

  test("is distinct and within the limit for namesakes, who get faces of their own", () => {
    const name = { en: "x".repeat(40) };
    const roster = recruited(recruited({}, name, village), name, village);
    expect(Object.keys(roster)).toEqual(["x".repeat(24), `${"x".repeat(22)}-2`]);
    expect(new Set(Object.values(roster).map(({ portrait }) => portrait)).size).toBe(2);
  });

  test("follows the name, in the same place", () => {
    const roster = recruited(recruited({}, { en: "Al" }, village), { en: "Bo" }, village);
    expect(Object.keys(renamed(roster, "al", { en: "Bo" }, village))).toEqual(["bo-2", "bo"]);
  });
});
