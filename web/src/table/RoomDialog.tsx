import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { DownloadGame } from "../saves/DownloadGame";
import { RewindButton, useSeats } from "../seats";
import { Expiry } from "../seats/Expiry";
import { Invite, PersonalLink } from "../seats/Invite";
import { Buttons } from "../seats/Offer";
import { People } from "../seats/People";
import { RoomSettings } from "../seats/RoomSettings";
import { Sure } from "../seats/Sure";
import { useLeave } from "../seats/useLeave";
import { Dialog, LanguageSwitch, Section } from "../ui";
import styles from "./RoomDialog.module.css";

/** Who is in the room, the ways into it, and the ways out. */
export function RoomDialog({ trigger }: { trigger: ReactElement }) {
  const { t } = useTranslation("seats");
  const { room, isHost } = useSeats();
  const [open, setOpen] = useState(false);
  // A lobby has the invitation and the settings on its own page, and a game has the language.
  const inGame = room.status !== "lobby";
  return (
    <Dialog
      title={t("room.title", { code: room.code })}
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      className={styles.dialog}
    >
      <div className={styles.columns}>
        <div>
          <Section title={t("room.people")}>
            <People />
          </Section>
          {inGame && isHost && (
            <Section title={t("settings.title")}>
              <RoomSettings />
            </Section>
          )}
          {inGame && <WaysOut onDone={() => setOpen(false)} />}
        </div>
        <div>
          {inGame && (
            <Section title={t("invite.title")}>
              <Invite />
            </Section>
          )}
          <Section title={t("personal.title")}>
            <PersonalLink />
          </Section>
        </div>
      </div>
      <footer className={styles.footer}>
        <Expiry />
        <Link href="/">{t("room.home")}</Link>
        {!inGame && <LanguageSwitch />}
      </footer>
    </Dialog>
  );
}

function WaysOut({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation("seats");
  const { room, seated, isHost, isPlayer, send } = useSeats();
  const leave = useLeave();
  const playing = room.status === "playing";
  const last = !seated.some(({ role, me }) => role === "player" && !me);

  function concede() {
    onDone();
    void send({ op: "concede" });
  }

  return (
    <Section title={t("room.game")}>
      <Buttons>
        <RewindButton size="small" onProposed={onDone} />
        <DownloadGame size="small" />
        {isHost && playing && (
          <Sure
            label={t("room.concede")}
            question={t("room.concedeSure")}
            answers={[{ label: t("room.concedeYes"), onClick: concede }]}
          />
        )}
        {!(last && playing) && (
          <Sure
            label={t("leave.open")}
            question={t("leave.sure")}
            hint={isPlayer && playing ? t("leave.inherit") : undefined}
            answers={[{ label: t("leave.yes"), onClick: leave }]}
          />
        )}
      </Buttons>
    </Section>
  );
}
