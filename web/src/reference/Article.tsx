import { useTranslation } from "react-i18next";
import styles from "./Article.module.css";
import type { Entry } from "./book";
import { Disputes, disputesOf } from "./Disputes";
import { Emblem, Facts } from "./Facts";
import { FIGURES } from "./figures";
import { type Block, linesOf, spansOf } from "./markup";
import { EntryLink, Line, useReading } from "./reading";

export function Article({ entry }: { entry: Entry }) {
  const { t } = useTranslation("reference");
  const { entries } = useReading().book;
  const topics = [...entries.values()].filter(({ kind }) => kind === "topic");
  const isTopic = entry.kind === "topic";
  const next = isTopic ? topics[topics.indexOf(entry) + 1] : undefined;
  const disputes = isTopic
    ? disputesOf(entry)
    : topics.flatMap(disputesOf).filter((line) => spansOf(line).some(({ to }) => to === entry.key));
  return (
    <article className={styles.article} data-entry={entry.key}>
      <Emblem entry={entry} className={styles.emblem} />
      <h2 tabIndex={-1}>{entry.title}</h2>
      {entry.blocks.map((block) => (
        <Part key={linesOf(block)[0]} block={block} />
      ))}
      <Facts entry={entry} />
      {disputes.length > 0 && <Disputes title={t("disputes")} lines={disputes} />}
      {entry.topics.length > 0 && (
        <>
          <h3>{t("related")}</h3>
          <ul className={styles.chips}>
            {entry.topics.map((topic) => (
              <li key={topic}>
                <EntryLink to={topic} />
              </li>
            ))}
          </ul>
        </>
      )}
      {next && (
        <p className={styles.next}>
          <EntryLink to={next.key}>{t("next", { title: next.title })} ›</EntryLink>
        </p>
      )}
    </article>
  );
}

function Part({ block }: { block: Block }) {
  switch (block.type) {
    case "dispute":
      return null;
    case "paragraph":
      return (
        <p>
          <Line>{block.text}</Line>
        </p>
      );
    case "list":
      return (
        <ul className={styles.list}>
          {block.items.map((item) => (
            <li key={item}>
              <Line>{item}</Line>
            </li>
          ))}
        </ul>
      );
    case "figure": {
      const Figure = FIGURES[block.figure];
      return Figure && <Figure caption={block.text} />;
    }
  }
}
