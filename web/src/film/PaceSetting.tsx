import { useTranslation } from "react-i18next";
import { Setting } from "../ui";
import styles from "./PaceSetting.module.css";
import { choosePace, PACE_NAMES, type Pace, usePace } from "./pace";

export function PaceSetting() {
  const { t } = useTranslation("film");
  const chosen = usePace(({ pace }) => pace);
  return (
    <Setting label={t("pace.title")}>
      <select
        className={styles.paces}
        aria-label={t("pace.title")}
        value={chosen}
        onChange={({ target }) => choosePace(target.value as Pace)}
      >
        {PACE_NAMES.map((pace) => (
          <option key={pace} value={pace}>
            {t(`pace.${pace}`)}
          </option>
        ))}
      </select>
    </Setting>
  );
}
