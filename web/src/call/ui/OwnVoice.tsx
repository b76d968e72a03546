import { useTranslation } from "react-i18next";
import { useRoom } from "../../connection";
import { Button } from "../../ui";
import { usePreferences } from "../preferences";
import { type CallState, useCall } from "../state";
import { CameraButton, MicrophoneButton } from "./buttons";
import { useSwitchboard } from "./CallProvider";
import { useFriends } from "./hooks";
import { HeadphonesIcon } from "./icons";
import styles from "./OwnVoice.module.css";

function statusOf({ test, microphone, muted, held }: CallState, pushToTalk: boolean) {
  if (microphone.opening) return "opening";
  if (test) return test;
  if (!microphone.track) return "listening";
  if (pushToTalk) return held ? "open" : "pushToTalk";
  return muted ? "muted" : "open";
}

/** The way into the call, then this player's microphone and camera, and whatever is wrong with them. */
export function OwnVoice() {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const pushToTalk = usePreferences((preferences) => preferences.pushToTalk);
  const joined = useCall((state) => state.joined);
  const testing = useCall(({ test }) => test !== undefined);
  const status = useCall((state) => statusOf(state, pushToTalk));
  const seat = useRoom((state) => state.seat);
  const elsewhere = useCall(({ callers }) => callers.has(seat));
  const count = useFriends().length;
  const outside = elsewhere ? t("elsewhere") : count ? t("friends", { count }) : t("empty");
  return (
    <div className={styles.own}>
      {joined && <MicrophoneButton />}
      {joined && <CameraButton />}
      <p className={styles.words}>
        <b>{t(joined || testing ? "yourMicrophone" : "title")}</b>
        <span data-status={status}>{joined || testing ? t(`status.${status}`) : outside}</span>
      </p>
      {(joined || testing) && <Level />}
      <Button size="small" aria-disabled={testing} onClick={() => switchboard?.test()}>
        {t("test")}
      </Button>
      {!joined && (
        <Button size="small" tone="mint" onClick={() => switchboard?.join()}>
          <HeadphonesIcon />
          {t("join")}
        </Button>
      )}
      <Troubles />
    </div>
  );
}

function Level() {
  const { t } = useTranslation("call");
  const level = useCall((state) => state.level);
  return (
    <span className={styles.level}>
      <meter className="visually-hidden" aria-label={t("level")} value={level} />
      <span style={{ clipPath: `inset(0 ${100 - 100 * level}% 0 0)` }} />
    </span>
  );
}

function Troubles() {
  const { t } = useTranslation("call");
  const microphone = useCall((state) => state.microphone.fault);
  const camera = useCall((state) => state.camera.fault);
  const blocked = useCall((state) => state.blocked);
  const lines = [
    blocked && t("blocked"),
    microphone && t(`fault.microphone.${microphone}`),
    camera && t(`fault.camera.${camera}`),
  ];
  return lines.map(
    (line) =>
      line && (
        <p key={line} className={styles.trouble}>
          {line}
        </p>
      ),
  );
}
