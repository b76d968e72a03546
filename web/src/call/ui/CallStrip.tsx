import { useTranslation } from "react-i18next";
import { Panel } from "../../ui";
import styles from "./CallPanel.module.css";
import { useSwitchboard } from "./CallProvider";
import { OwnVoice } from "./OwnVoice";

/** The lobby's row for joining the call and checking the microphone. */
export function CallStrip() {
  const { t } = useTranslation("call");
  if (!useSwitchboard()) return null;
  return (
    <Panel aria-label={t("title")} className={styles.strip}>
      <OwnVoice />
    </Panel>
  );
}
