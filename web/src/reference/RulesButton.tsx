import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Book from "~icons/game-icons/open-book";
import styles from "./RuleLink.module.css";
import { lookUp } from "./subject";

interface Props {
  /** The book alone, for a crowded bar. */
  compact?: boolean;
  className?: string;
}

export function RulesButton({ compact, className }: Props) {
  const { t } = useTranslation("front");
  const name = t("reference.title");
  return (
    <button
      type="button"
      className={clsx(styles.rules, className)}
      aria-haspopup="dialog"
      title={compact ? name : undefined}
      onClick={() => lookUp()}
    >
      <Book aria-hidden />
      <span className={clsx(compact && "visually-hidden")}>{name}</span>
    </button>
  );
}
