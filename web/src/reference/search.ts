import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as russian } from "@orama/stemmers/russian";
import MiniSearch from "minisearch";
import type { Book, Entry } from "./book";
import { linesOf, plain } from "./markup";

export interface Finding {
  entry: Entry;
  /** The line of the entry that answers best. */
  excerpt: string;
}

const MOST_FOUND = 20;

function stem(word: string): string {
  const simple = word.toLowerCase().replaceAll("ё", "е");
  return /[а-я]/.test(simple) ? russian(simple) : english(simple);
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

const linesIn = ({ blocks }: Entry): string[] => blocks.flatMap(linesOf).map(plain);

function excerptOf(entry: Entry, stems: string[]): string {
  const hits = (line: string) => {
    const said = wordsOf(line).map(stem);
    return stems.filter((term) => said.includes(term)).length;
  };
  return linesIn(entry).reduce((best, line) => (hits(line) > hits(best) ? line : best));
}

/** Forgives case, ё, word endings, an unfinished word and a slip of the finger. */
export function searcher({ entries }: Book): (query: string) => Finding[] {
  const index = new MiniSearch({
    fields: ["title", "aliases", "text"],
    tokenize: wordsOf,
    processTerm: stem,
    searchOptions: { boost: { title: 6, aliases: 3 }, prefix: (term) => term.length > 2 },
  });
  index.addAll(
    [...entries.values()].map((entry) => ({
      ...entry,
      id: entry.key,
      text: linesIn(entry).join(" "),
    })),
  );
  return (query) => {
    const tries = [{ combineWith: "AND" }, { combineWith: "AND", fuzzy: 0.25 }, {}] as const;
    const found = tries.map((how) => index.search(query, how)).find(({ length }) => length) ?? [];
    return found.slice(0, MOST_FOUND).flatMap(({ id, terms }) => {
      const entry = entries.get(id);
      return entry ? { entry, excerpt: excerptOf(entry, terms) } : [];
    });
  };
}
