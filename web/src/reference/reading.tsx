import { createContext, Fragment, type ReactNode, use } from "react";
import type { Book } from "./book";
import { type RuleSet, spansOf } from "./markup";

/** Where a reader is. With no entry, at the contents. */
export interface Place {
  rules: RuleSet;
  at?: string;
}

export const pathOf = ({ rules, at }: Place): string =>
  `/rules?set=${rules}${at ? `&at=${at}` : ""}`;

interface Reading {
  book: Book;
  at: string | undefined;
  go: (place: Place) => void;
}

export const ReadingContext = createContext<Reading | undefined>(undefined);

export function useReading(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error("This component belongs inside the reference");
  return reading;
}

interface LinkProps {
  to: string | undefined;
  /** By default the entry's title. */
  children?: ReactNode;
  className?: string;
}

/** A real link, so that it can be copied or opened in a new tab, from the dialog too. */
export function EntryLink({ to, children, className }: LinkProps) {
  const { book, at, go } = useReading();
  const place = { rules: book.rules, at: to };
  return (
    <a
      href={pathOf(place)}
      className={className}
      aria-current={to === at ? "page" : undefined}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        go(place);
      }}
    >
      {children ?? book.entries.get(to ?? "")?.title}
    </a>
  );
}

/** One line of markup. */
export function Line({ children }: { children: string }) {
  return spansOf(children).map(({ text, bold, to }, place) => {
    const Weight = bold ? "b" : Fragment;
    return <Weight key={place}>{to ? <EntryLink to={to}>{text}</EntryLink> : text}</Weight>;
  });
}
