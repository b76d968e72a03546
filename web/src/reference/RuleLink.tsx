import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./RuleLink.module.css";
import { lookUp, type Subject } from "./subject";

type Props = Subject & {
  /** Words to make a link of. Without them it is a small round "?". */
  children?: ReactNode;
  /** What the "?" is about, for a screen reader. */
  about?: string;
  className?: string;
};

/** Opens the reference at the entry for a topic, card, skill, Zombie or refusal. */
export function RuleLink({ children, about, className, ...subject }: Props) {
  const { t } = useTranslation("front");
  const name = about ? t("reference.ruleFor", { about }) : t("reference.rule");
  return (
    <button
      type="button"
      className={clsx(children ? styles.words : styles.mark, className)}
      aria-haspopup="dialog"
      aria-label={children ? undefined : name}
      title={name}
      data-rule={Object.entries(subject).flat().join(":")}
      onClick={(event) => {
        // It often lies on a card or a Zone, whose own click is a move.
        event.stopPropagation();
        lookUp(subject);
      }}
    >
      {children ?? "?"}
    </button>
  );
}
