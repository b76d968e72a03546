import i18next from "i18next";
import { type ReactNode, use, useEffect, useMemo, useRef } from "react";
import { I18nextProvider, useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import { dialect, type Language, useLanguage } from "../i18n";
import type { Catalog } from "../protocol/types";
import { Article } from "./Article";
import { bind, entryAt, loadText } from "./book";
import { Contents } from "./Contents";
import { RULE_SETS } from "./markup";
import styles from "./Reference.module.css";
import { EntryLink, type Place, ReadingContext } from "./reading";

interface Props {
  place: Place;
  go: (place: Place) => void;
  /** Shown above the entry. */
  children?: ReactNode;
}

const texts: Partial<Record<Language, Promise<string>>> = {};

function useBooks({ boxes, supplies }: Catalog) {
  const language = useLanguage();
  texts[language] ??= loadText(language);
  const text = use(texts[language]);
  return useMemo(
    () =>
      RULE_SETS.flatMap((rules) => {
        const [box, more] = [boxes[rules], supplies[rules]];
        return box && more ? bind(text, { rules, language, box, supplies: more }) : [];
      }),
    [text, language, boxes, supplies],
  );
}

/** The contents beside an entry; on a phone, one or the other. */
export function Reference({ place: { rules, at }, go, children }: Props) {
  const { t } = useTranslation(["reference", "front"]);
  const books = useBooks(useCatalog());
  const asked = books.find((book) => book.rules === rules);
  const book = [asked, ...books].find((each) => each && at && entryAt(each, at)) ?? asked;
  // The reader may look into the other rule set, which must not reword the game behind.
  const tag = book && dialect(book.language, book.rules);
  const worded = useMemo(() => i18next.cloneInstance({ lng: tag, initAsync: false }), [tag]);
  const entry = book && at ? entryAt(book, at) : undefined;
  const shown = entry ?? book?.entries.get("overview");

  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!entry) return;
    page.current?.scrollTo(0, 0);
    page.current?.querySelector("h2")?.focus({ preventScroll: true });
  }, [entry]);

  if (!book || !shown) throw new Error(`The catalog has no rule set ${rules}`);
  return (
    <I18nextProvider i18n={worded}>
      <ReadingContext value={{ book, at: entry?.key, go }}>
        <div className={styles.reference} data-reading={entry ? "entry" : "contents"}>
          <fieldset className={styles.sets} aria-label={t("ruleSet")}>
            {books.map((other) => (
              <button
                key={other.rules}
                type="button"
                aria-pressed={other === book}
                onClick={() => go({ rules: other.rules, at: entryAt(other, at ?? "")?.key })}
              >
                {t(`rules.${other.rules}.short`, { ns: "front" })}
              </button>
            ))}
          </fieldset>
          <Contents className={styles.contents} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <div ref={page} tabIndex={0} className={styles.page}>
            <EntryLink to={undefined} className={styles.up}>
              ‹ {t("contents")}
            </EntryLink>
            {children}
            <Article entry={shown} />
          </div>
        </div>
      </ReadingContext>
    </I18nextProvider>
  );
}
