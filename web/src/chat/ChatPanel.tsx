import clsx from "clsx";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { sound } from "../sound";
import { Panel } from "../ui";
import styles from "./Chat.module.css";
import { ChatBox } from "./ChatBox";
import { Log } from "./Log";
import { Spoken } from "./Spoken";
import { keyOf, useRemarks, useTalk } from "./talk";

/** The chat by itself, where there is no chronicle to carry it. */
export function ChatPanel({ className }: { className?: string }) {
  const { t } = useTranslation("chat");
  const remarks = useRemarks();
  useEffect(
    () =>
      useTalk.subscribe(({ latest }, before) => {
        if (latest && latest !== before.latest && "text" in latest) sound("chat");
      }),
    [],
  );
  return (
    <Panel title={t("title")} className={clsx(styles.panel, className)}>
      <Log label={t("title")} className={styles.lines}>
        {remarks.length === 0 && <p className={styles.news}>{t("empty")}</p>}
        {remarks.map((remark) => (
          <p key={keyOf(remark)}>
            <Spoken remark={remark} />
          </p>
        ))}
      </Log>
      <ChatBox />
    </Panel>
  );
}
