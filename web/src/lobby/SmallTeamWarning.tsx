import { useTranslation } from "react-i18next";
import Hazard from "~icons/game-icons/hazard-sign";
import styles from "./Team.module.css";
import { useLobby } from "./useLobby";

export function SmallTeamWarning({ size }: { size: number }) {
  const { t } = useTranslation("lobby");
  const advised = useLobby().quest.advised_survivors;
  if (size >= advised) return null;
  return (
    <p role="status" className={styles.warning}>
      <Hazard aria-hidden />
      {t("team.small", { count: advised })}
    </p>
  );
}
