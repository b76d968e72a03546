import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { askWords } from "../questions";
import { useTable } from "./context";
import styles from "./Status.module.css";

function useTabTitle(title: string): void {
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

/** Who is waited for, and for what. */
export function Status() {
  const { t } = useTranslation("table");
  const { view, asked: player } = useTable();
  const { question, status, turn } = view;

  function headline(): string {
    if (status !== "playing") return t(`ending.${status}`);
    if (!player?.me)
      return t(player?.present ? "status.theirs" : "status.absent", { player: player?.name });
    if (question?.ask !== "action") return t("status.decide");
    return t(turn?.extra ? "status.extra" : "status.mine");
  }

  useTabTitle(t(player?.me ? "tab.mine" : "tab.other", { status: headline() }));
  return (
    <p role="status" className={styles.status} data-mine={player?.me || undefined}>
      <b>{headline()}</b> {question && <span>{askWords(question, view)}</span>}
    </p>
  );
}
