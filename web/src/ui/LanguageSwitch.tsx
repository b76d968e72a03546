import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { chooseLanguage, LANGUAGES, type Language, useLanguage } from "../i18n";
import styles from "./LanguageSwitch.module.css";

/** Each in its own language, for the reader who cannot read the page. */
const NAMES: Record<Language, string> = { en: "English", ru: "Русский" };

export function LanguageSwitch({ className }: { className?: string }) {
  const { t } = useTranslation("ui");
  const current = useLanguage();
  return (
    <fieldset className={clsx(styles.switch, className)} aria-label={t("language")}>
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-label={NAMES[language]}
          data-code={language}
          aria-pressed={language === current}
          onClick={() => chooseLanguage(language)}
        />
      ))}
    </fieldset>
  );
}
