import i18next, { type ResourceLanguage } from "i18next";
import { type ComponentType, lazy, useEffect } from "react";
import { initReactI18next, useTranslation } from "react-i18next";
import { recall, remember } from "../app/storage";
import { addFormats } from "./nouns";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words are fetched in parts, as pages need them. `locales/parts` says what is in each. */
const PARTS = ["front", "game", "reference", "lessons", "workshop"] as const;
export type Part = (typeof PARTS)[number];

function isLanguage(code: unknown): code is Language {
  return LANGUAGES.some((language) => language === code);
}

/** The language chosen here before, else the first of the browser's that we speak. */
export function preferredLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  return [recall("language"), ...spoken].find(isLanguage) ?? "en";
}

export interface Catalogue {
  namespace: string;
  /** The rule set that this one rewords some of the namespace's keys for. */
  rules: string | undefined;
  words: ResourceLanguage;
}

/** A language's files: `<namespace>.ts`, and `<rule set>/<namespace>.ts`. */
export async function catalogues(
  language: Language,
  parts: readonly Part[] = PARTS,
): Promise<Catalogue[]> {
  const fetched: { default: Record<string, ResourceLanguage> }[] = await Promise.all(
    parts.map((part) => import(`../locales/parts/${part}.${language}.ts`)),
  );
  return fetched
    .flatMap((files) => Object.entries(files.default))
    .map(([path, words]) => {
      const [namespace = "", rules] = path.replace(/\.ts$/, "").split("/").slice(2).reverse();
      return { namespace, rules, words };
    });
}

/** A rule set's words are a dialect, from which i18next falls back to the plain language. */
export function dialect(language: Language, rules: string | undefined): string {
  return rules ? `${language}-x-${rules}` : language;
}

const languageOf = (tag: string): Language => [tag.split("-")[0]].find(isLanguage) ?? "en";

let rulesInPlay: string | undefined;
let chosen: Language = "en";
const partsInUse = new Set<Part>();

async function learn(language: Language, parts: readonly Part[]): Promise<void> {
  for (const { namespace, rules, words } of await catalogues(language, parts)) {
    i18next.addResourceBundle(dialect(language, rules), namespace, words);
  }
}

async function speak(language: Language): Promise<void> {
  chosen = language;
  // A page may ask for another part while these are on their way.
  for (let known = -1; known < partsInUse.size; ) {
    known = partsInUse.size;
    await learn(language, [...partsInUse]);
  }
  if (language !== chosen) return;
  await i18next.changeLanguage(dialect(language, rulesInPlay));
  if (typeof document !== "undefined") document.documentElement.lang = language;
}

/** Fetches these parts now, and again with every change of language. */
export async function loadWords(parts: readonly Part[]): Promise<void> {
  for (const part of parts) partsInUse.add(part);
  for (let learned: Language | undefined; learned !== languageOf(i18next.language); ) {
    learned = languageOf(i18next.language);
    await learn(learned, parts);
  }
}

/** A component that is fetched when first shown, together with its words. */
export function lazyWorded<Props extends object>(
  parts: readonly Part[],
  load: () => Promise<ComponentType<Props>>,
) {
  return lazy(async () => ({ default: (await Promise.all([load(), loadWords(parts)]))[0] }));
}

/** The rule set that texts are worded for, inside a room. */
export const rulesSpoken = (): string | undefined => rulesInPlay;

/** From now on every text is worded for this rule set. */
export function speakOf(rules: string | undefined): void {
  rulesInPlay = rules;
  i18next.changeLanguage(dialect(languageOf(i18next.language), rules));
}

export async function startI18n(language: Language, parts: readonly Part[] = PARTS): Promise<void> {
  for (const part of parts) partsInUse.add(part);
  await i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: false,
    resources: {},
    defaultNS: "ui",
    // Content ids hold colons.
    nsSeparator: false,
    // React escapes. But i18next would fill in a `{{slot}}` that a player wrote in a name.
    interpolation: { escape: (text) => text.replace(/{(?={)/g, "{\u2060") },
    // An error in the console fails a browser test.
    saveMissing: true,
    missingKeyHandler: (_, namespace, key) => console.error(`No words for ${namespace} ${key}`),
  });
  addFormats();
  await speak(language);
}

export async function chooseLanguage(language: Language): Promise<void> {
  remember("language", language);
  await speak(language);
}

export function useLanguage(): Language {
  return languageOf(useTranslation().i18n.language);
}

/** Words everything for this rule set while the caller is shown. Tells whether that is so yet. */
export function useRulesWords(rules: string | undefined): boolean {
  const { language } = useTranslation().i18n;
  useEffect(() => {
    speakOf(rules);
    return () => speakOf(undefined);
  }, [rules]);
  return language === dialect(languageOf(language), rules);
}

/** Picks the reader's language from a text that the server holds in several. */
export function pickWords(words: Readonly<Record<string, string | undefined>>): string {
  return words[languageOf(i18next.language)] ?? words.en ?? Object.values(words)[0] ?? "";
}

export function useWords(): typeof pickWords {
  useLanguage();
  return pickWords;
}
