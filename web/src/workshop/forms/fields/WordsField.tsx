import { useState } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES, type Language, pickWords, useLanguage } from "../../../i18n";
import { Field, type FieldProps } from "./Field";
import styles from "./fields.module.css";
import { placed, put, unless } from "./put";

export type Words = Record<string, string>;

interface Props extends FieldProps {
  words: Words | undefined;
  most: number;
  long?: boolean;
  placeholder?: string;
  /** Texts that were not the writer's choice, so that typing replaces them. */
  fillers?: readonly string[];
  /** Without it the words are put at the path. */
  onChange?: (words: Words, language: Language) => void;
}

/** A text in the writer's language. Any other is offered, and never asked for. */
export function WordsField(props: Props) {
  const { words = {}, most, long, placeholder, fillers, onChange, ...field } = props;
  const { t } = useTranslation("workshop-forms");
  const own = useLanguage();
  const [opened, setOpened] = useState<Language>();
  const others = LANGUAGES.filter((language) => language !== own);
  const shown = [own, ...others.filter((language) => language in words || language === opened)];
  const Input = long ? "textarea" : "input";

  function write(language: Language, text: string): void {
    const written = placed(words, [language], unless(text, ""));
    // Or else it would vanish under the cursor as its last letter is erased.
    if (language !== own) setOpened(language);
    if (onChange) onChange(written, language);
    else put(field.path, unless(written), [...field.path, language].join("."));
  }

  return (
    <Field {...field}>
      {shown.map((language) => (
        <div key={language} className={styles.words}>
          <Input
            lang={language}
            aria-label={
              language === own ? field.label : t(`words.${language}`, { label: field.label })
            }
            value={words[language] ?? ""}
            placeholder={pickWords(words) || placeholder}
            maxLength={most}
            autoFocus={language === opened}
            onFocus={({ target }) => fillers?.includes(target.value) && target.select()}
            onChange={({ target }) => write(language, target.value)}
          />
          {shown.length > 1 && <span aria-hidden>{language}</span>}
        </div>
      ))}
      {others
        .filter((language) => !shown.includes(language))
        .map((language) => (
          <button
            key={language}
            type="button"
            className={styles.translate}
            aria-label={t(`words.${language}`, { label: field.label })}
            onClick={() => setOpened(language)}
          >
            {t(`translate.${language}`)}
          </button>
        ))}
    </Field>
  );
}
