import { useTranslation } from "react-i18next";
import styles from "./Chat.module.css";
import { useUnread } from "./talk";

/** A count for the corner of the button that opens the chat. */
export function Unread() {
  const { t } = useTranslation("chat");
  const count = useUnread();
  if (count === 0) return null;
  return (
    <span role="img" aria-label={t("unread", { count })} className={styles.unread}>
      {count > 9 ? "9+" : count}
    </span>
  );
}
