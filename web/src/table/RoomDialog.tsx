import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { roomPath } from "../app/paths";
import { useRoom } from "../connection";
import { Dialog, LanguageSwitch, TextField } from "../ui";
import styles from "./QuestDialog.module.css";

/** The way out of the table, and the way back to it. */
export function RoomDialog({ trigger }: { trigger: ReactElement }) {
  const { t } = useTranslation("table");
  const code = useRoom(({ room }) => room.code);
  return (
    <Dialog title={t("room.title", { code })} trigger={trigger}>
      <div className={styles.quest}>
        <p>{t("room.kept")}</p>
        <TextField
          aria-label={t("room.link")}
          readOnly
          value={location.origin + roomPath(code)}
          onFocus={({ target }) => target.select()}
        />
        <footer>
          <Link href="/">{t("room.home")}</Link>
          <LanguageSwitch />
        </footer>
      </div>
    </Dialog>
  );
}
