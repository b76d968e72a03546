import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LanguageSwitch, Logo, Panel } from "../ui";
import styles from "./Notice.module.css";

interface Props {
  title: string;
  children: ReactNode;
  backdrop?: ReactNode;
}

/** A page with one thing to say or to ask. */
export function Notice({ title, children, backdrop }: Props) {
  return (
    <main className={styles.page}>
      {backdrop && <div className={styles.backdrop}>{backdrop}</div>}
      <LanguageSwitch className={styles.language} />
      <Logo className={styles.logo} />
      <Panel className={styles.notice}>
        <h1>{title}</h1>
        {children}
      </Panel>
    </main>
  );
}

export function Loading({ trouble }: { trouble?: string }) {
  const { t } = useTranslation("app");
  return (
    <main className={styles.page}>
      <div className={styles.loading}>
        <Logo className={styles.logo} />
        <p role="status">{trouble ?? t("loading")}</p>
      </div>
    </main>
  );
}
