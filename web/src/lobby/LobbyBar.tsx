import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import Cog from "~icons/game-icons/cog";
import { CallControls } from "../call";
import { RulesButton } from "../reference";
import { useLeave } from "../seats/useLeave";
import { RoomDialog } from "../table/RoomDialog";
import { listed } from "../table/words";
import { Button, LanguageSwitch, Logo } from "../ui";
import styles from "./LobbyBar.module.css";
import { useLobby } from "./useLobby";

export function LobbyBar() {
  const { t } = useTranslation("lobby");
  const { t: seats } = useTranslation("seats");
  const { seated, host, isHost } = useLobby();
  const leave = useLeave();
  const bots = seated.filter(({ role }) => role === "bot").length;
  const people = seated.length - bots + seated.filter(({ partner }) => partner).length;
  const company = listed([
    t("players", { count: people }),
    ...(bots > 0 ? [t("bots", { count: bots })] : []),
  ]);
  const menu = (
    <button type="button" className={styles.tool} aria-label={seats("room.open")}>
      <Cog aria-hidden />
    </button>
  );
  return (
    <header className={styles.bar}>
      <Link href="/" title={t("home")}>
        <Logo className={styles.logo} />
      </Link>
      <h1>{t("title", { host: host?.label })}</h1>
      <p>{isHost ? t("asHost", { company }) : company}</p>
      <div className={styles.tools}>
        <CallControls />
        <LanguageSwitch className={styles.language} />
        <RulesButton compact className={styles.tool} />
        <RoomDialog trigger={menu} />
        <Button size="small" className={styles.leave} onClick={leave}>
          {t("leave")}
        </Button>
      </div>
    </header>
  );
}
