import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { forgetSeat } from "../connection";
import { Button, LanguageSwitch, Logo } from "../ui";
import styles from "./LobbyBar.module.css";
import { useLobby } from "./useLobby";

export function LobbyBar() {
  const { t } = useTranslation("lobby");
  const { room, isHost, nameOf, send } = useLobby();
  const [, navigate] = useLocation();

  async function leave() {
    if (!(await send({ op: "leave" }))) return;
    forgetSeat(room.code);
    navigate("/");
  }

  return (
    <header className={styles.bar}>
      <Link href="/" title={t("home")}>
        <Logo className={styles.logo} />
      </Link>
      <h1>{t("title", { host: nameOf(room.host) })}</h1>
      <p>{t(isHost ? "playersAsHost" : "players", { count: room.seats.length })}</p>
      <LanguageSwitch className={styles.language} />
      <Button size="small" className={styles.leave} onClick={leave}>
        {t("leave")}
      </Button>
    </header>
  );
}
