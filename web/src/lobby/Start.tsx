import { useTranslation } from "react-i18next";
import { listed } from "../table/words";
import { Button } from "../ui";
import styles from "./Start.module.css";
import { useLobby } from "./useLobby";

export function Start({ className }: { className?: string }) {
  const { t } = useTranslation("lobby");
  const { lobby, seated, me, host, isHost, isPlayer, send } = useLobby();
  const choosing = seated.filter((seat) => seat.role === "player" && !seat.host && !seat.ready);
  const away = seated.filter(({ here }) => !here);

  function outlook(): string {
    if (seated.length === 1) return t(me?.partner ? "start.together" : "start.alone");
    const unclaimed = lobby.team.filter((who) => !(who in lobby.claims)).length;
    const playing = new Set(Object.values(lobby.claims)).size + unclaimed;
    if (playing < seated.length) return t("start.watchers", { count: seated.length - playing });
    return unclaimed > 0 ? t("start.unclaimed", { count: unclaimed }) : t("start.ready");
  }

  function awaited(): string {
    if (!isHost) return t("start.waiting", { host: host?.label });
    const names = listed((away.length > 0 ? away : choosing).map(({ label }) => label));
    return names && t(away.length > 0 ? "start.away" : "start.choosing", { names });
  }

  return (
    <div className={className}>
      {isHost && (
        <Button
          tone="red"
          size="large"
          className={styles.start}
          onClick={() => send({ op: "start" })}
        >
          {t("start.button")}
        </Button>
      )}
      {isPlayer && !isHost && (
        <Button
          tone={me?.ready ? "mint" : "outline"}
          size="large"
          className={styles.start}
          aria-pressed={me?.ready ?? false}
          onClick={() => send({ op: "ready", ready: !me?.ready })}
        >
          {me?.ready && <span aria-hidden>✓</span>}
          {t("start.iAmReady")}
        </Button>
      )}
      <p className={styles.outlook}>
        {awaited()} {outlook()}
      </p>
    </div>
  );
}
