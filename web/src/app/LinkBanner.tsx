import { useTranslation } from "react-i18next";
import { useRoom } from "../connection";
import styles from "./LinkBanner.module.css";

/** Says that what is on the screen may be out of date. */
export function LinkBanner() {
  const { t } = useTranslation("app");
  const down = useRoom(({ link }) => link === "down");
  if (!down) return null;
  return (
    <div className={styles.veil}>
      <p role="alert" className={styles.banner}>
        {t("reconnecting")}
      </p>
    </div>
  );
}
