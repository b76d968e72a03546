import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import Rewind from "~icons/game-icons/anticlockwise-rotation";
import { Portrait } from "../art";
import { isSuggested } from "../controls/offers";
import type { Offer } from "../protocol/types";
import { useTable } from "../table/context";
import { Button } from "../ui";
import styles from "./Sheet.module.css";

interface Props {
  title: string;
  who?: string;
  lead?: ReactNode;
  children?: ReactNode;
  buttons?: ReactNode;
  /** For a whole inventory in a row. */
  wide?: boolean;
}

/** The frame of a question. It is not modal: the board and the team stay within reach. */
export function Sheet({ title, who, lead, children, buttons, wide }: Props) {
  const { t } = useTranslation("dashboard");
  const { view, canUndo, undo } = useTable();
  const frame = useRef<HTMLElement>(null);
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);
  return (
    <section
      ref={frame}
      tabIndex={-1}
      className={styles.sheet}
      aria-label={title}
      data-sheet={wide ? "wide" : "narrow"}
    >
      <header>
        {who && <Portrait who={who} size={38} />}
        <div>
          <h2>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {canUndo && view.question?.ask !== "action" && (
          <Button className={styles.undo} aria-label={t("undo")} onClick={undo}>
            <Rewind aria-hidden />
          </Button>
        )}
      </header>
      {children}
      {buttons && <footer>{buttons}</footer>}
    </section>
  );
}

interface ReplyProps {
  offer: Offer | undefined;
  note?: string;
  /** Tells it from other replies of its kind. */
  id?: string;
  /** By default, the suggested reply stands out. */
  prominent?: boolean;
  children: ReactNode;
}

export function Reply({ offer, note, id, prominent, children }: ReplyProps) {
  const { prompt, play } = useTable();
  if (!offer) return null;
  return (
    <Button
      tone={(prominent ?? isSuggested(offer, prompt)) ? "gold" : "quiet"}
      className={styles.reply}
      data-do={offer.answer.do}
      data-id={id}
      onClick={() => play(offer.answer)}
    >
      {children}
      {note && <small>{note}</small>}
    </Button>
  );
}
