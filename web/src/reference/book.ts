/** The reference for one rule set in one language: its entries, and what leads to each. */

import { dialect, type Language } from "../i18n";
import { content } from "../i18n/content";
import type { Box, Supplies } from "../protocol/types";
import { type Block, linesOf, type RuleSet, readArticles, spansOf } from "./markup";
import { cardTopics, refusalTopic, skillTopics, zombieTopics } from "./related";
import type { Subject } from "./subject";

export const KINDS = ["card", "skill", "zombie", "survivor"] as const;

export interface Entry {
  /** A topic's id, or `card/axe`. */
  key: string;
  kind: "topic" | (typeof KINDS)[number];
  id: string;
  title: string;
  aliases: string;
  blocks: Block[];
  /** The keys of the topics that explain it or mention it. */
  topics: string[];
}

export interface Book {
  rules: RuleSet;
  language: Language;
  box: Box;
  supplies: Supplies;
  entries: Map<string, Entry>;
}

const TEXTS: Record<Language, () => Promise<{ default: string }>> = {
  en: () => import("./text/en.txt?raw"),
  ru: () => import("./text/ru.txt?raw"),
};

export const loadText = async (language: Language): Promise<string> =>
  (await TEXTS[language]()).default;

export const linksOf = (blocks: Block[]): string[] =>
  blocks.flatMap(linesOf).flatMap((line) => spansOf(line).flatMap(({ to }) => to ?? []));

export function bind(text: string, shelf: Omit<Book, "entries">): Book {
  const { rules, language, box, supplies } = shelf;
  const words = content(dialect(language, rules));
  const topics = readArticles(text, rules, {
    ...box.levels,
    health: box.health,
    team: box.team.length,
    backpack: Object.values(box.slots).filter((kind) => kind === "backpack").length,
    cabal: supplies.cabal_size,
    boxes: supplies.most_boxes,
  }).map((article): Entry => ({ ...article, key: article.id, kind: "topic", topics: [] }));
  const links = new Map(topics.map(({ key, blocks }) => [key, linksOf(blocks)]));

  function thing(
    kind: Entry["kind"],
    id: string,
    { name, text, aliases = "" }: { name: string; text: string; aliases?: string },
    explainedBy: string[],
  ): Entry {
    const key = `${kind}/${id}`;
    const mentions = [...links].flatMap(([topic, to]) => (to.includes(key) ? topic : []));
    const related = [...new Set([...explainedBy, ...mentions])].filter((topic) => links.has(topic));
    const blocks: Block[] = [{ type: "paragraph", text }];
    return { key, kind, id, title: name, aliases, blocks, topics: related };
  }

  const things = [
    ...Object.entries(box.equipment).map(([id, card]) =>
      thing("card", id, { ...words.card(id), aliases: words.card(id).line }, cardTopics(card)),
    ),
    ...Object.keys(box.skills).map((id) => thing("skill", id, words.skill(id), skillTopics(id))),
    ...box.conditions.map((id) => thing("skill", id, words.condition(id), skillTopics(id))),
    ...Object.entries(box.zombies).map(([id, zombie]) =>
      thing("zombie", id, words.zombie(id), zombieTopics(zombie)),
    ),
    ...Object.keys(box.survivors).map((id) => {
      const { name, trade } = words.survivor(id);
      return thing("survivor", id, { name, text: trade }, ["experience", "skills"]);
    }),
  ];
  return { ...shelf, entries: new Map([...topics, ...things].map((entry) => [entry.key, entry])) };
}

export function keyOf(subject: Subject): string {
  if ("topic" in subject) return subject.topic;
  if ("reason" in subject) return refusalTopic(subject.reason);
  if ("card" in subject) return `card/${subject.card}`;
  return "zombie" in subject ? `zombie/${subject.zombie}` : `skill/${subject.skill}`;
}

/** A skill that names a card has one entry for all cards. */
export const entryAt = ({ entries }: Book, key: string): Entry | undefined =>
  entries.get(key) ?? entries.get(key.replace(/:.*/, ":*"));
