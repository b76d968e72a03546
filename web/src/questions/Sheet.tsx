import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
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
}

/** The frame of a question. It is not modal: the board and the team stay within reach. */
export function Sheet({ title, who, lead, children, buttons }: Props) {
  const { t } = useTranslation("dashboard");
  const { canUndo, undo } = useTable();
  const frame = useRef<HTMLElement>(null);
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);
  return (
    <section ref={frame} tabIndex={-1} className={styles.sheet} aria-label={title} data-sheet>
      <header>
        {who && <Portrait who={who} size={38} />}
        <div>
          <h2>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {canUndo && (
          <Button size="small" className={styles.undo} onClick={undo}>
            {t("undo")}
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
