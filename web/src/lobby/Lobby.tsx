import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { CallStrip } from "../call";
import { ChatPanel } from "../chat";
import { Invite } from "../seats/Invite";
import "../table/city.css";
import { Panel } from "../ui";
import { Gear } from "./Gear";
import styles from "./Lobby.module.css";
import { LobbyBar } from "./LobbyBar";
import { Options } from "./Options";
import { Quest } from "./Quest";
import { Seats } from "./Seats";
import { Start } from "./Start";
import { Team } from "./Team";
import { useLobby } from "./useLobby";

export function Lobby() {
  const { t } = useTranslation("seats");
  const { isHost, quest } = useLobby();
  return (
    <div className={styles.page} data-rules={quest.rules}>
      <LobbyBar />
      <main className={clsx(styles.main, !isHost && styles.guest)}>
        <Panel title={t("invite.title")} className={styles.invite}>
          <Invite />
        </Panel>
        <div className={styles.table}>
          <Seats />
          <CallStrip />
          <Team />
          <Gear />
        </div>
        <ChatPanel className={styles.chat} />
        <Quest className={styles.quest}>
          <Options />
        </Quest>
        <Start className={styles.start} />
      </main>
    </div>
  );
}
