import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import Rewind from "~icons/game-icons/anticlockwise-rotation";
import { Portrait } from "../art";
import { isSuggested } from "../controls/offers";
import { isOccupied, region } from "../keyboard/focus";
import type { Offer } from "../protocol/types";
import { RuleLink, type Subject } from "../reference";
import { useTable } from "../table/context";
import { usePhone } from "../table/useWidth";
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
  /** Its entry in the reference. */
  rule?: Subject;
}

/** The frame of a question. It is not modal: the board and the team stay within reach. */
export function Sheet({ title, who, lead, children, buttons, wide, rule }: Props) {
  const { t } = useTranslation("dashboard");
  const phone = usePhone();
  const { view, prompt, canUndo, undo } = useTable();
  const frame = useRef<HTMLElement>(null);
  const mine = prompt !== undefined;
  useEffect(() => {
    if (mine && !isOccupied()) frame.current?.focus({ preventScroll: true });
  }, [mine]);
  return (
    <section
      ref={frame}
      {...region("sheet")}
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
        {rule && <RuleLink {...rule} about={title} />}
        {phone && canUndo && view.question?.ask !== "action" && (
          <Button className={styles.undo} aria-label={t("undo")} data-do="undo" onClick={undo}>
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
