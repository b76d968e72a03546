/**
 * Reads the files in text/, in which each line is one block:
 *
 *     ## sight · Sight and range     begins a topic
 *     ~ los visible                  more words to find it by
 *     - an item                      of a list
 *     ? **A question** Its answer    a disputed case
 *     ![A caption](sight)            a figure
 *
 * `@bp` or `@2e` before a line keeps it, or its topic, to one rule set. Within a line `{a|b}` is
 * worded for each in that order, `$health` is a figure from the catalog, and `**bold**` and
 * `[words](entry)` are as in Markdown.
 */

export const RULE_SETS = ["black-plague", "second-edition"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const ruleSetNamed = (name: string | null | undefined): RuleSet =>
  RULE_SETS.find((rules) => rules === name) ?? RULE_SETS[0];

const MARKS: Record<string, RuleSet> = { "@bp": "black-plague", "@2e": "second-edition" };

export type Block =
  | { type: "paragraph" | "dispute"; text: string }
  | { type: "list"; items: string[] }
  | { type: "figure"; figure: string; text: string };

export interface Article {
  id: string;
  title: string;
  aliases: string;
  blocks: Block[];
}

export function readArticles(
  source: string,
  rules: RuleSet,
  figures: Record<string, number>,
): Article[] {
  const articles: Article[] = [];
  let article: Article | undefined;
  for (const raw of source.split("\n").filter(Boolean)) {
    const only = MARKS[raw.slice(0, 3)];
    const applies = (only ?? rules) === rules;
    const line = worded(only ? raw.slice(4) : raw, rules, figures);
    const [, id, title] = /^## (\S+) · (.+)/.exec(line) ?? [];
    if (id && title) {
      article = applies ? { id, title, aliases: "", blocks: [] } : undefined;
      if (article) articles.push(article);
    } else if (article && applies) {
      add(article, line);
    }
  }
  return articles;
}

const worded = (line: string, rules: RuleSet, figures: Record<string, number>): string =>
  line
    .replace(/\{(.*?)\}/g, (_, ways: string) => ways.split("|")[RULE_SETS.indexOf(rules)] ?? "")
    .replace(/\$([a-z]+)/g, (whole, name: string) => `${figures[name] ?? whole}`);

function add(article: Article, line: string): void {
  const { blocks } = article;
  const [last, text] = [blocks.at(-1), line.slice(2)];
  const [, caption, figure] = /^!\[(.*)\]\((.*)\)$/.exec(line) ?? [];
  if (caption && figure) blocks.push({ type: "figure", figure, text: caption });
  else if (line.startsWith("~ ")) article.aliases = text;
  else if (line.startsWith("? ")) blocks.push({ type: "dispute", text });
  else if (!line.startsWith("- ")) blocks.push({ type: "paragraph", text: line });
  else if (last?.type === "list") last.items.push(text);
  else blocks.push({ type: "list", items: [text] });
}

export interface Span {
  text: string;
  bold: boolean;
  /** The entry that it links to. */
  to?: string;
}

export function spansOf(line: string): Span[] {
  return line.split("**").flatMap((part, place) =>
    [...part.matchAll(/\[(.+?)\]\((.+?)\)|[^[]+/g)].map(([whole, words, to]) => ({
      text: words ?? whole,
      bold: place % 2 === 1,
      to,
    })),
  );
}

export const linesOf = (block: Block): string[] =>
  block.type === "list" ? block.items : [block.text];

export const plain = (line: string): string =>
  spansOf(line)
    .map(({ text }) => text)
    .join("");
