import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Rings from "~icons/game-icons/linked-rings";
import { heldSeat, useRoom } from "../connection";
import { Button, TextField, toast } from "../ui";
import styles from "./Invite.module.css";
import { personalLink, useRoomLink } from "./links";
import { QrCode } from "./QrCode";

export function Invite() {
  const { t } = useTranslation("seats");
  const code = useRoom(({ room }) => room.code);
  const locked = useRoom(({ room }) => room.settings.locked);
  const link = useRoomLink(code);
  const shared = link?.local === false && link.url;
  return (
    <div className={styles.invite} aria-busy={!link}>
      <div className={styles.beside}>
        {shared && <QrCode text={shared} label={t("invite.qr")} className={styles.qr} />}
        <div>
          <p>{t("invite.code")}</p>
          <p className={styles.code}>{code}</p>
          {shared && <p>{t("invite.hint")}</p>}
        </div>
      </div>
      {shared && <CopyLink url={shared} label={t("invite.link")} action={t("invite.copy")} />}
      {link?.local && (
        <>
          <p>{t("invite.local")}</p>
          <code>--lan</code>
          <p>{t("invite.public")}</p>
        </>
      )}
      {locked && <p className={styles.warning}>{t("invite.locked")}</p>}
    </div>
  );
}

/** Hidden until asked for, as the screen may be shared or streamed. */
export function PersonalLink() {
  const { t } = useTranslation("seats");
  const code = useRoom(({ room }) => room.code);
  const link = useRoomLink(code);
  const token = heldSeat(code)?.token;
  const [shown, setShown] = useState(false);
  if (!link || !token) return null;
  const url = personalLink(link, token);
  return (
    <div className={styles.invite}>
      <div className={styles.beside}>
        {shown && !link.local && (
          <QrCode text={url} label={t("personal.qr")} className={styles.qr} />
        )}
        <p className={styles.warning}>
          {t("personal.warning")} {link.local && t("personal.local")}
        </p>
      </div>
      {shown ? (
        <CopyLink url={url} label={t("personal.link")} action={t("personal.copy")} focused />
      ) : (
        <Button onClick={() => setShown(true)}>{t("personal.show")}</Button>
      )}
    </div>
  );
}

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

interface CopyProps {
  url: string;
  label: string;
  action: string;
  focused?: boolean;
}

export function CopyLink({ url, label, action, focused }: CopyProps) {
  const { t } = useTranslation("seats");
  const field = useRef<HTMLInputElement>(null);

  async function copyLink() {
    if (field.current) toast(t((await copy(field.current)) ? "link.copied" : "link.byHand"));
  }

  return (
    <>
      <TextField
        ref={field}
        aria-label={label}
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <Button tone="gold" autoFocus={focused} onClick={copyLink}>
        <Rings aria-hidden />
        {action}
      </Button>
    </>
  );
}
