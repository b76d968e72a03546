import { describe, expect, test } from "vitest";
import { catalogues, LANGUAGES, type Language } from ".";

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(words: unknown, path: string[] = []): [string, string][] {
  if (typeof words === "string") return [[path.join("."), words]];
  return Object.entries(words ?? {}).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}

/** Each key's texts, by plural form. A key that counts nothing has the one form "". */
async function texts(language: Language, ruleSet?: string) {
  // Each language bends its names in its own way, so `forms` is tested through the sentences.
  const files = (await catalogues(language)).filter(
    ({ rules, namespace }) => rules === ruleSet && namespace !== "forms",
  );
  const byKey = new Map<string, Map<string, string>>();
  for (const [key, text] of files.flatMap((file) => flatten(file.words, [file.namespace]))) {
    const stem = key.replace(PLURAL, "");
    byKey.set(stem, (byKey.get(stem) ?? new Map()).set(PLURAL.exec(key)?.[1] ?? "", text));
  }
  return byKey;
}

function placeholders(forms: Map<string, string> | undefined): string[] {
  const found = [...(forms?.values() ?? [])].flatMap((text) => text.match(/(?<={{)\w+/g) ?? []);
  return [...new Set(found)].filter((name) => name !== "count").sort();
}

const english = await texts("en");

test.each(LANGUAGES)("%s has every key that English has", async (language) => {
  const own = await texts(language);
  expect([...english.keys()].filter((key) => !own.has(key))).toEqual([]);
});

const dialects = await Promise.all(
  LANGUAGES.map(async (language) => {
    const ruleSets = new Set((await catalogues(language)).map(({ rules }) => rules));
    return [...ruleSets].map((rules) => ({ language, rules }));
  }),
);

describe.each(dialects.flat())("$language, reworded for $rules", async ({ language, rules }) => {
  const own = await texts(language, rules);
  const keysWhere = (wrong: (forms: Map<string, string>, key: string) => boolean) =>
    [...own].filter(([key, forms]) => wrong(forms, key)).map(([key]) => key);

  test("has no key that plain English lacks", () => {
    expect(keysWhere((_, key) => !english.has(key))).toEqual([]);
  });

  test("has every plural form of the language wherever it counts", () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const counts = (forms: Map<string, string>) => [...forms.keys()].some(Boolean);
    expect(
      keysWhere((forms) => counts(forms) && pluralCategories.some((form) => !forms.has(form))),
    ).toEqual([]);
  });

  test("has no empty text", () => {
    expect(keysWhere((forms) => [...forms.values()].some((text) => !text.trim()))).toEqual([]);
  });

  test("fills in what English fills in", () => {
    expect(
      keysWhere((forms, key) => `${placeholders(forms)}` !== `${placeholders(english.get(key))}`),
    ).toEqual([]);
  });
});
