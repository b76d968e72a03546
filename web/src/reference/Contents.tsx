import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { TextField } from "../ui";
import { type Entry, KINDS } from "./book";
import styles from "./Contents.module.css";
import { EntryLink, useReading } from "./reading";
import { type Finding, searcher } from "./search";
import { CHAPTERS, type Chapter } from "./topics";

export function Contents({ className }: { className?: string }) {
  const { t } = useTranslation("reference");
  const { book, go } = useReading();
  const [query, setQuery] = useState("");
  const search = useMemo(() => searcher(book), [book]);
  const found = query.trim() ? search(query) : undefined;
  return (
    <nav className={className} aria-label={t("contents")}>
      <TextField
        type="search"
        className={styles.query}
        aria-label={t("search")}
        placeholder={t("search")}
        enterKeyHint="search"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={({ key }) => {
          if (key === "Enter" && found?.[0]) go({ rules: book.rules, at: found[0].entry.key });
        }}
      />
      <div className={styles.lists}>
        <p role="status" className={styles.count}>
          {found && (found.length ? t("found", { count: found.length }) : t("nothing"))}
        </p>
        {found ? <Findings found={found} /> : <Chapters />}
      </div>
    </nav>
  );
}

function Findings({ found }: { found: Finding[] }) {
  const { t } = useTranslation("reference");
  return (
    <ul className={styles.found}>
      {found.map(({ entry, excerpt }) => (
        <li key={entry.key}>
          <EntryLink to={entry.key}>
            <b>{entry.title}</b> <small>{t(`kind.${entry.kind}`)}</small>
            <span>{excerpt}</span>
          </EntryLink>
        </li>
      ))}
    </ul>
  );
}

function Chapters() {
  const { t } = useTranslation("reference");
  const { entries, language } = useReading().book;
  const byTitle = new Intl.Collator(language).compare;
  return (
    <>
      {Object.entries(CHAPTERS).map(([chapter, topics]) => (
        <Fold
          key={chapter}
          title={t(`chapter.${chapter as Chapter}`)}
          entries={topics.flatMap((topic) => entries.get(topic) ?? [])}
        />
      ))}
      {KINDS.map((kind) => (
        <Fold
          key={kind}
          title={t(`all.${kind}`)}
          entries={[...entries.values()]
            .filter((entry) => entry.kind === kind)
            .sort((one, other) => byTitle(one.title, other.title))}
        />
      ))}
    </>
  );
}

/** Open while it holds the entry that is being read. */
function Fold({ title, entries }: { title: string; entries: Entry[] }) {
  const { at = "overview" } = useReading();
  return (
    <details className={styles.fold} open={entries.some(({ key }) => key === at)}>
      <summary>
        {title} <small>{entries.length}</small>
      </summary>
      <ul>
        {entries.map(({ key }) => (
          <li key={key}>
            <EntryLink to={key} />
          </li>
        ))}
      </ul>
    </details>
  );
}
