import clsx from "clsx";
import "../table/city.css";
import { Gear } from "./Gear";
import { Invite } from "./Invite";
import styles from "./Lobby.module.css";
import { LobbyBar } from "./LobbyBar";
import { Options } from "./Options";
import { Quest } from "./Quest";
import { Seats } from "./Seats";
import { Start } from "./Start";
import { Team } from "./Team";
import { useLobby } from "./useLobby";

export function Lobby() {
  const { isHost, quest } = useLobby();
  return (
    <div className={styles.page} data-rules={quest.rules}>
      <LobbyBar />
      <main className={clsx(styles.main, !isHost && styles.guest)}>
        <Invite className={styles.invite} />
        <div className={styles.table}>
          <Seats />
          <Team />
          <Gear />
        </div>
        <Quest className={styles.quest} />
        <Options className={styles.options} />
        <Start className={styles.start} />
      </main>
    </div>
  );
}
