import { useTranslation } from "react-i18next";
import { Setting, Switch } from "../ui";
import styles from "./SoundSetting.module.css";
import { setLoudness, sound, useLoudness } from "./speaker";

export function SoundSetting() {
  const { t } = useTranslation("film");
  const { volume, muted } = useLoudness();
  return (
    <Setting label={t("sound.title")}>
      <span className={styles.sound}>
        <input
          type="range"
          aria-label={t("sound.volume")}
          min={0}
          max={1}
          step={0.1}
          value={volume}
          disabled={muted}
          onChange={({ target }) => {
            setLoudness({ volume: target.valueAsNumber });
            sound("ping");
          }}
        />
        <Switch
          aria-label={t("sound.title")}
          on={!muted}
          onChange={(on) => setLoudness({ muted: !on })}
        />
      </span>
    </Setting>
  );
}
