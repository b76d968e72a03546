import { type ComponentProps, type KeyboardEvent, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { hold } from "../keys";
import { usePreferences } from "../preferences";
import { isOn, useCall } from "../state";
import styles from "./buttons.module.css";
import { useSwitchboard } from "./CallProvider";
import { useOwnVoice } from "./hooks";
import { CameraIcon, MicrophoneIcon } from "./icons";

interface Props extends ComponentProps<"button"> {
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  tone?: "live" | "muted";
}

export function RoundButton({ label, shortcut, tone, ...rest }: Props) {
  return (
    <button
      type="button"
      className={styles.round}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      data-tone={tone}
      {...rest}
    />
  );
}

export function MicrophoneButton() {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const pushToTalk = usePreferences((preferences) => preferences.pushToTalk);
  const on = useCall(({ microphone }) => isOn(microphone));
  const live = useCall(({ muted }) => on && !muted);
  if (on && pushToTalk) return <HoldButton />;
  return (
    <RoundButton
      label={t(live ? "mute" : on ? "unmute" : "microphoneOn")}
      shortcut={on ? "M" : undefined}
      tone={live ? "live" : "muted"}
      onClick={() => switchboard?.toggleMicrophone()}
    >
      <MicrophoneIcon off={!live} />
    </RoundButton>
  );
}

export function HoldButton() {
  const { t } = useTranslation("call");
  const live = useOwnVoice() === "open";
  // It may be taken from under a finger, as when the game starts.
  useEffect(() => () => hold(false), []);
  const onKey = ({ key, type }: KeyboardEvent) => {
    if (key === " " || key === "Enter") hold(type === "keydown");
  };
  return (
    <RoundButton
      label={t("hold")}
      shortcut="V"
      tone={live ? "live" : undefined}
      aria-pressed={live}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        hold(true);
      }}
      onLostPointerCapture={() => hold(false)}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onBlur={() => hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <MicrophoneIcon off={!live} />
    </RoundButton>
  );
}

export function CameraButton() {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const on = useCall(({ camera }) => isOn(camera));
  return (
    <RoundButton
      label={t(on ? "cameraOff" : "cameraOn")}
      tone={on ? "live" : undefined}
      onClick={() => switchboard?.toggleCamera()}
    >
      <CameraIcon off={!on} />
    </RoundButton>
  );
}
