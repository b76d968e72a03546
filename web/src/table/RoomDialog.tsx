import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { roomPath } from "../app/paths";
import { useIsHost, useRoom, useRoomActions } from "../connection";
import { Button, Dialog, LanguageSwitch, TextField } from "../ui";
import styles from "./QuestDialog.module.css";

/** The way out of the table, and the way back to it. */
export function RoomDialog({ trigger }: { trigger: ReactElement }) {
  const { t } = useTranslation("table");
  const code = useRoom(({ room }) => room.code);
  const playing = useRoom(({ room }) => room.status === "playing");
  const host = useIsHost();
  const { send } = useRoomActions();
  const [stage, setStage] = useState<"closed" | "open" | "conceding">("closed");

  function concede() {
    setStage("closed");
    void send({ op: "concede" });
  }

  return (
    <Dialog
      title={t("room.title", { code })}
      trigger={trigger}
      open={stage !== "closed"}
      onOpenChange={(open) => setStage(open ? "open" : "closed")}
    >
      <div className={styles.quest}>
        <p>{t("room.kept")}</p>
        <TextField
          aria-label={t("room.link")}
          readOnly
          value={location.origin + roomPath(code)}
          onFocus={({ target }) => target.select()}
        />
        {host &&
          playing &&
          (stage === "conceding" ? (
            <Button tone="red" onClick={concede}>
              {t("room.concede-sure")}
            </Button>
          ) : (
            <Button onClick={() => setStage("conceding")}>{t("room.concede")}</Button>
          ))}
        <footer>
          <Link href="/">{t("room.home")}</Link>
          <LanguageSwitch />
        </footer>
      </div>
    </Dialog>
  );
}
