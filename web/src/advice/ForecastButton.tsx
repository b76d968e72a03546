import { useTranslation } from "react-i18next";
import { ZombieIcon } from "../art";
import { RuleLink } from "../reference";
import { Dialog } from "../ui";
import styles from "./Forecast.module.css";
import { Groups, Premise, Verdict } from "./ForecastList";
import { useForecast, useForecastSwitch } from "./useForecast";

/** For a phone's board: the switch, and the verdict, which opens the whole forecast. */
export function ForecastButton() {
  const { t } = useTranslation("advice");
  const { allowed, on, set } = useForecastSwitch();
  const { forecast, preview, fresh } = useForecast();
  if (!allowed) return null;
  return (
    <div className={styles.afloat}>
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-label={t("title")}
        className={styles.toggle}
        data-coach="forecast"
        onClick={() => set(!on)}
      >
        <ZombieIcon kind="walker" />
        {t("switch")}
      </button>
      {/* An attack's sheet leaves little board, and the Zones show their own Wounds. */}
      {forecast && !preview?.attack && (
        <Dialog
          title={t("title")}
          trigger={
            <button type="button" className={styles.chip} data-forecast aria-busy={!fresh}>
              <Verdict forecast={forecast} />
            </button>
          }
        >
          <div className={styles.whole}>
            <p className={styles.caption}>
              <Premise preview={preview} />
              <RuleLink topic="forecast" about={t("title")} />
            </p>
            <Verdict forecast={forecast} />
            <Groups forecast={forecast} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
