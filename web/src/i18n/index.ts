import i18next, { type ResourceLanguage } from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import { recall, remember } from "../app/storage";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

const FILES: Record<Language, () => Promise<{ default: Record<string, ResourceLanguage> }>> = {
  en: () => import("../locales/english"),
  ru: () => import("../locales/russian"),
};

function isLanguage(code: unknown): code is Language {
  return LANGUAGES.some((language) => language === code);
}

/** The language chosen here before, else the first of the browser's that we speak. */
export function preferredLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  return [recall("language"), ...spoken].find(isLanguage) ?? "en";
}

/** Every catalogue of one language, by namespace. */
export async function catalogues(language: Language): Promise<Record<string, ResourceLanguage>> {
  const { default: files } = await FILES[language]();
  return Object.fromEntries(
    Object.entries(files).map(([path, words]) => [path.replace(/^.*\/|\.ts$/g, ""), words]),
  );
}

async function speak(language: Language): Promise<void> {
  for (const [namespace, words] of Object.entries(await catalogues(language))) {
    i18next.addResourceBundle(language, namespace, words);
  }
  await i18next.changeLanguage(language);
  if (typeof document !== "undefined") document.documentElement.lang = language;
}

export async function startI18n(language: Language): Promise<void> {
  await i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: false,
    resources: {},
    defaultNS: "ui",
    // Content ids hold colons.
    nsSeparator: false,
    // React escapes.
    interpolation: { escapeValue: false },
    // An error in the console fails a browser test.
    saveMissing: true,
    missingKeyHandler: (_, namespace, key) => console.error(`No words for ${namespace} ${key}`),
  });
  await speak(language);
}

export async function chooseLanguage(language: Language): Promise<void> {
  remember("language", language);
  await speak(language);
}

export function useLanguage(): Language {
  const { language } = useTranslation().i18n;
  return isLanguage(language) ? language : "en";
}

/** Picks the reader's language from a text that the server holds in several. */
export function useWords(): (words: Readonly<Record<string, string | undefined>>) => string {
  const language = useLanguage();
  return (words) => words[language] ?? words.en ?? Object.values(words)[0] ?? "";
}
