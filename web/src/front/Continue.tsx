import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { roomPath } from "../app/paths";
import { useRoomsQuest } from "../connection/quests";
import { useWords } from "../i18n";
import { Button, Panel } from "../ui";
import styles from "./Continue.module.css";
import { Town } from "./Town";
import { type Unfinished, useUnfinished } from "./useUnfinished";

export function Continue({ className }: { className?: string }) {
  const { t } = useTranslation("front");
  const rooms = useUnfinished();
  if (rooms.length === 0) return null;
  return (
    <Panel title={t("continue.title")} className={className}>
      <ul className={styles.games}>
        {rooms.map((room, index) => (
          <Game key={room.code} room={room} latest={index === 0} />
        ))}
      </ul>
    </Panel>
  );
}

function Game({ room, latest }: { room: Unfinished; latest: boolean }) {
  const { t } = useTranslation("front");
  const words = useWords();
  const [, navigate] = useLocation();
  const quest = useRoomsQuest(room);
  const id = useId();
  return (
    <li className={styles.game}>
      <div className={styles.map} aria-hidden>
        {quest && <Town view={quest.preview} />}
      </div>
      <div id={id}>
        <h3>{quest ? words(quest.name) : room.code}</h3>
        <p>
          {room.round ? t("continue.round", { round: room.round }) : t("continue.lobby")}
          {" · "}
          {t("continue.players", { count: room.seats })}
        </p>
        <p>{t("continue.visited", { code: room.code, date: new Date(room.visited) })}</p>
        <p title={t("continue.putOff")}>
          <time dateTime={room.expires}>
            {t("continue.expires", { date: new Date(room.expires) })}
          </time>
        </p>
      </div>
      <Button
        tone={latest ? "gold" : "outline"}
        size="small"
        aria-describedby={id}
        onClick={() => navigate(roomPath(room.code))}
      >
        {t("continue.resume")}
      </Button>
    </li>
  );
}
