import type { ReactNode } from "react";
import styles from "./Article.module.css";
import type { Entry } from "./book";
import { EntryLink, Line, useReading } from "./reading";

export const disputesOf = ({ blocks }: Entry): string[] =>
  blocks.flatMap((block) => (block.type === "dispute" ? block.text : []));

export function Disputes({ title, lines }: { title: ReactNode; lines: string[] }) {
  return (
    <>
      <h3>{title}</h3>
      <ul className={styles.disputes}>
        {lines.map((line) => (
          <li key={line}>
            <Line>{line}</Line>
          </li>
        ))}
      </ul>
    </>
  );
}

export function AllDisputes() {
  return [...useReading().book.entries.values()].map((entry) => {
    const lines = disputesOf(entry);
    const title = <EntryLink to={entry.key} />;
    return lines.length > 0 && <Disputes key={entry.key} title={title} lines={lines} />;
  });
}
