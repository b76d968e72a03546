import { useState } from "react";
import { useTranslation } from "react-i18next";
import Projector from "~icons/game-icons/film-projector";
import Share from "~icons/game-icons/share";
import { complain } from "../app/complain";
import { useRoom } from "../connection";
import type { SharedReplay } from "../protocol/types";
import { DownloadGame } from "../saves/DownloadGame";
import { askAsSeat } from "../saves/requests";
import { CopyLink } from "../seats/Invite";
import { useRoomLink } from "../seats/links";
import { Button } from "../ui";
import styles from "./Afterwards.module.css";
import { ReportRuling } from "./ReportRuling";

/** The replay, its link, and the game's files. */
export function Keepsakes() {
  const { t } = useTranslation("afterwards");
  const code = useRoom(({ room }) => room.code);
  const invitation = useRoomLink(code);
  const [shared, setShared] = useState<string>();

  async function replayPath(): Promise<string | undefined> {
    const outcome = await askAsSeat<SharedReplay>(code, "replays", { method: "POST" });
    if (outcome.ok) return `/replay/${outcome.value.id}`;
    complain(outcome.reason);
  }

  async function watch() {
    // A tab of its own keeps the call up, and only the click itself may open one.
    const tab = window.open();
    const path = await replayPath();
    if (!path) tab?.close();
    else if (tab) tab.location.replace(new URL(path, location.origin));
    else setShared(path);
  }

  return (
    <div className={styles.keepsakes}>
      <Button onClick={watch}>
        <Projector aria-hidden /> {t("keep.watch")}
      </Button>
      {shared && invitation ? (
        <div className={styles.link}>
          <CopyLink
            url={new URL(shared, invitation.url).href}
            label={t("keep.link")}
            action={t("keep.copy")}
            focused
          />
          <small>
            {t("keep.safe")} {invitation.local && t("keep.local")}
          </small>
        </div>
      ) : (
        <Button onClick={async () => setShared(await replayPath())}>
          <Share aria-hidden /> {t("keep.share")}
        </Button>
      )}
      <DownloadGame />
      <ReportRuling />
    </div>
  );
}
