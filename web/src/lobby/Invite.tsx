import { useRef } from "react";
import { useTranslation } from "react-i18next";
import Rings from "~icons/game-icons/linked-rings";
import { roomPath } from "../app/paths";
import { useRoom } from "../connection";
import { Button, Panel, TextField, toast } from "../ui";
import styles from "./Invite.module.css";
import { QrCode } from "./QrCode";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** Over plain HTTP there is no clipboard API, only the old command on a selection. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

export function Invite({ className }: { className?: string }) {
  const { t } = useTranslation("lobby");
  const code = useRoom(({ room }) => room.code);
  const link = location.origin + roomPath(code);
  const field = useRef<HTMLInputElement>(null);

  async function copyLink() {
    if (field.current) toast(t((await copy(field.current)) ? "invite.copied" : "invite.byHand"));
  }

  return (
    <Panel title={t("invite.title")} className={className}>
      <div className={styles.invite}>
        <QrCode text={link} label={t("invite.qr")} className={styles.qr} />
        <div>
          <p>{t("invite.code")}</p>
          <p className={styles.code}>{code}</p>
          <p>{t("invite.hint")}</p>
        </div>
        <TextField
          ref={field}
          aria-label={t("invite.link")}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button tone="gold" onClick={copyLink}>
          <Rings aria-hidden />
          {t("invite.copy")}
        </Button>
        {THIS_MACHINE.test(location.hostname) && <p>{t("invite.local")}</p>}
      </div>
    </Panel>
  );
}
