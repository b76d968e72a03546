import { useTranslation } from "react-i18next";
import { Button, Setting } from "../ui";
import styles from "./PaceSetting.module.css";
import { choosePace, PACE_NAMES, usePace } from "./pace";

export function PaceSetting() {
  const { t } = useTranslation("film");
  const chosen = usePace(({ pace }) => pace);
  return (
    <Setting label={t("pace.title")}>
      <fieldset className={styles.paces} aria-label={t("pace.title")}>
        {PACE_NAMES.map((pace) => (
          <Button
            key={pace}
            size="small"
            tone={pace === chosen ? "gold" : "quiet"}
            aria-pressed={pace === chosen}
            onClick={() => choosePace(pace)}
          >
            {t(`pace.${pace}`)}
          </Button>
        ))}
      </fieldset>
    </Setting>
  );
}
