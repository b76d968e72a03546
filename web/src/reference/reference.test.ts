/** That each rule set's links lead to its own cards and skills is tested in a browser. */

import { describe, expect, test } from "vitest";
import { LANGUAGES, type Language, startI18n } from "../i18n";
import { CONDITION_IDS, REFUSAL_REASONS, SKILL_IDS } from "../protocol/ids";
import type { Box, Supplies } from "../protocol/types";
import { bind, entryAt, keyOf, linksOf, loadText } from "./book";
import { FIGURES } from "./figures";
import { linesOf, plain, RULE_SETS, type RuleSet, readArticles, spansOf } from "./markup";
import { refusalTopic, skillTopics } from "./related";
import { searcher } from "./search";
import { CHAPTERS } from "./topics";

const box = {
  levels: { blue: 0, yellow: 7, orange: 19, red: 43 },
  health: 3,
  team: [],
  slots: {},
  survivors: {},
  equipment: { pistol: { type: "weapon", fits: ["hand"], dual: true } },
  zombies: { fatty: { family: "fatty" } },
  skills: { "damage-with:*": "" },
  conditions: [],
} as unknown as Box;
const supplies = { cabal_size: 6, most_boxes: 3 } as Supplies;

async function open(language: Language, rules: RuleSet) {
  await startI18n(language);
  return bind(await loadText(language), { rules, language, box, supplies });
}

const topicsOf = async (language: Language, rules: RuleSet) =>
  [...(await open(language, rules)).entries.values()].filter(({ kind }) => kind === "topic");

describe("markup", () => {
  const source = [
    "## a · {One|Two}",
    "- $health",
    "@2e - more",
    "@bp ## b · Mine",
    "? **Why?** So.",
  ].join("\n");

  test("words a text for each rule set", () => {
    expect(readArticles(source, "second-edition", { health: 3 })).toEqual([
      { id: "a", title: "Two", aliases: "", blocks: [{ type: "list", items: ["3", "more"] }] },
    ]);
    expect(readArticles(source, "black-plague", { health: 3 })).toMatchObject([
      { title: "One", blocks: [{ items: ["3"] }] },
      { id: "b", blocks: [{ type: "dispute", text: "**Why?** So." }] },
    ]);
  });

  test("reads a link inside bold words", () => {
    expect(spansOf("**a [b](c)** d")).toEqual([
      { text: "a ", bold: true },
      { text: "b", bold: true, to: "c" },
      { text: " d", bold: false },
    ]);
  });
});

test("every topic of the contents is written, for one rule set at least", async () => {
  const written = await Promise.all(RULE_SETS.map((rules) => topicsOf("en", rules)));
  const ids = new Set(written.flat().map(({ id }) => id));
  expect(ids).toEqual(new Set(Object.values(CHAPTERS).flat()));
});

test("every skill and condition has a rule behind it", () => {
  expect([...SKILL_IDS, ...CONDITION_IDS].filter((id) => skillTopics(id).length === 0)).toEqual([]);
});

test("no refusal of the engine's falls to the topic about rooms", () => {
  const engines = REFUSAL_REASONS.slice(0, REFUSAL_REASONS.indexOf("no-room"));
  expect(engines).toContain("toll");
  expect(engines.filter((reason) => refusalTopic(reason) === "rooms")).toEqual([]);
});

describe.each(RULE_SETS)("%s", (rules) => {
  test("has the same topics, blocks and links in both languages", async () => {
    const shape = async (language: Language) =>
      (await topicsOf(language, rules)).map(({ id, blocks }) => ({
        id,
        blocks: blocks.map((block) => `${block.type} ×${linesOf(block).length}`),
        links: linksOf(blocks).sort(),
      }));
    expect(await shape("ru")).toEqual(await shape("en"));
  });

  test.each(LANGUAGES)("in %s links only to its own topics, and to figures", async (language) => {
    const topics = await topicsOf(language, rules);
    const blocks = topics.flatMap((topic) => topic.blocks);
    const isKnown = (to: string) => to.includes("/") || topics.some(({ id }) => id === to);
    expect(linksOf(blocks).filter((to) => !isKnown(to))).toEqual([]);
    expect(blocks.filter((block) => block.type === "figure" && !FIGURES[block.figure])).toEqual([]);
  });

  test.each(LANGUAGES)("in %s shows no markup", async (language) => {
    const lines = (await topicsOf(language, rules)).flatMap(({ title, blocks }) => [
      title,
      ...blocks.flatMap(linesOf),
    ]);
    expect(lines.map(plain).filter((line) => /[[\]{}|$*@#]/.test(line))).toEqual([]);
  });
});

test("a skill that names a card leads to the entry for all cards", async () => {
  const entry = entryAt(await open("en", "black-plague"), keyOf({ skill: "damage-with:hammer" }));
  expect(entry?.title).toBe("+1 Damage: a named card");
});

test.each([
  ["en", "DOOR", "doors"],
  ["en", "searched", "searching"],
  ["en", "line of sight", "sight"],
  ["en", "relaod", "reloading"],
  ["en", "pist", "card/pistol"],
  ["en", "fatties", "zombie/fatty"],
  ["ru", "дверями", "doors"],
  ["ru", "ТЕМНАЯ комната", "dark-rooms"],
  ["ru", "толстяков", "zombie/fatty"],
  ["ru", "огонь по своим", "friendly-fire"],
] as const)("in %s, a search for %s finds %s first", async (language, query, key) => {
  const [first] = searcher(await open(language, "second-edition"))(query);
  expect(first?.entry.key).toBe(key);
});

test("a search for nonsense finds nothing", async () => {
  expect(searcher(await open("en", "black-plague"))("qzxwv <b>?!*")).toEqual([]);
});
