import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import styles from "./Start.module.css";
import { useLobby } from "./useLobby";

export function Start({ className }: { className?: string }) {
  const { t } = useTranslation("lobby");
  const { room, lobby, isHost, nameOf, send } = useLobby();

  function outlook(): string {
    if (room.seats.length === 1) return t("start.alone");
    const unclaimed = lobby.team.filter((who) => !(who in lobby.claims)).length;
    const playing = new Set(Object.values(lobby.claims)).size + unclaimed;
    if (playing < room.seats.length) {
      return t("start.watchers", { count: room.seats.length - playing });
    }
    return unclaimed > 0 ? t("start.unclaimed", { count: unclaimed }) : t("start.ready");
  }

  return (
    <div className={className}>
      {isHost ? (
        <Button
          tone="red"
          size="large"
          className={styles.start}
          onClick={() => send({ op: "start" })}
        >
          {t("start.button")}
        </Button>
      ) : (
        <p className={styles.waiting}>{t("start.waiting", { host: nameOf(room.host) })}</p>
      )}
      <p className={styles.outlook}>{outlook()}</p>
    </div>
  );
}
