import { useTranslation } from "react-i18next";
import { RuleLink } from "../reference";
import { Panel, Switch } from "../ui";
import styles from "./Forecast.module.css";
import { Groups, Premise, Verdict } from "./ForecastList";
import { useForecast, useForecastSwitch } from "./useForecast";

/** For the side of a wide screen. It keeps its height, so that a preview shifts nothing. */
export function ForecastPanel() {
  const { t } = useTranslation("advice");
  const { allowed, on, due, turn, set } = useForecastSwitch();
  const { forecast, preview, fresh } = useForecast();
  if (!allowed) return null;
  return (
    <Panel
      title={t("title")}
      className={styles.panel}
      aside={<Switch on={on} onChange={set} aria-label={t("title")} data-coach="forecast" />}
    >
      {on ? (
        <div className={styles.body} data-forecast aria-busy={!fresh}>
          {forecast ? (
            <>
              <p className={styles.caption}>
                <Premise preview={preview} />
                <RuleLink topic="forecast" about={t("title")} />
              </p>
              <Groups forecast={forecast} />
              <Verdict forecast={forecast} />
            </>
          ) : (
            !due && <p className={styles.note}>{t("under-way")}</p>
          )}
        </div>
      ) : (
        <p className={styles.note}>{t(`off.${turn}`)}</p>
      )}
    </Panel>
  );
}
