import { useTranslation } from "react-i18next";
import { Icon } from "../art";
import { useTable } from "./context";
import styles from "./Warnings.module.css";
import { zoneNumber } from "./words";

/** What everyone should have in mind, and the board alone does not make plain. */
export function Warnings() {
  const { t } = useTranslation("table");
  const { view } = useTable();
  const tokens = view.spawns.filter(({ active }) => active);
  const brink =
    tokens.length >= (view.spawn_limit ?? Infinity) && tokens.some(({ owner }) => owner);
  return (
    <div aria-live="polite" className={styles.warnings}>
      {brink && view.status === "playing" && (
        <p className={styles.grave}>
          <Icon name="death" /> {t("warning.brink")}
        </p>
      )}
      {view.loudest && (
        <p>
          <Icon name="noise" /> {t("warning.loudest", { zone: zoneNumber(view, view.loudest) })}
        </p>
      )}
    </div>
  );
}
