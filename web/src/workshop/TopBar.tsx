import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import Undo from "~icons/game-icons/anticlockwise-rotation";
import Redo from "~icons/game-icons/clockwise-rotation";
import { useWords } from "../i18n";
import { Button, LanguageSwitch, Logo } from "../ui";
import { redo, undo, useDraft, useHistory } from "./draft";
import { reveal } from "./spotlight";
import styles from "./TopBar.module.css";

interface Props {
  /** Buttons that bring a quest in. */
  opening: ReactNode;
  /** Buttons that take it out. */
  sharing: ReactNode;
}

export function TopBar({ opening, sharing }: Props) {
  const { t } = useTranslation("workshop");
  const name = useWords()(useDraft((draft) => draft.name));
  const canUndo = useHistory(({ past }) => past.length > 0);
  const canRedo = useHistory(({ future }) => future.length > 0);
  return (
    <header className={styles.bar}>
      <Link href="/" className={styles.home}>
        <Logo />
      </Link>
      <h1 className={styles.name}>
        <span className={styles.workshop}>{t("title")}</span>
        <button type="button" title={t("rename")} onClick={() => reveal(["name"])}>
          {name.trim() || t("nameless")}
        </button>
      </h1>
      <div className={styles.group}>{opening}</div>
      <div className={styles.group}>
        <Button
          size="small"
          aria-label={t("undo")}
          title={`${t("undo")} (Ctrl+Z)`}
          aria-disabled={!canUndo}
          onClick={undo}
        >
          <Undo aria-hidden />
        </Button>
        <Button
          size="small"
          aria-label={t("redo")}
          title={`${t("redo")} (Ctrl+Y)`}
          aria-disabled={!canRedo}
          onClick={redo}
        >
          <Redo aria-hidden />
        </Button>
      </div>
      <div className={styles.language}>
        <LanguageSwitch />
      </div>
      <div className={styles.group}>{sharing}</div>
    </header>
  );
}
