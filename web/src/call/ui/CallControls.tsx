import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { usePhone } from "../../table/useWidth";
import { Dialog, Popover } from "../../ui";
import { usePreferences } from "../preferences";
import { useCall } from "../state";
import { CameraButton, HoldButton, MicrophoneButton, RoundButton } from "./buttons";
import styles from "./CallControls.module.css";
import { CallPanel } from "./CallPanel";
import { useSwitchboard } from "./CallProvider";
import { useFriends, useOwnVoice } from "./hooks";
import { HeadphonesIcon, MoreIcon } from "./icons";

/**
 * Join, mute, camera and the call's settings, for a top bar. A `tight` one has a single button,
 * which leads to the settings only while they have a trouble to tell.
 */
export function CallControls({ tight }: { tight?: boolean }) {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const phone = usePhone();
  const joined = useCall((state) => state.joined);
  const pushToTalk = usePreferences((preferences) => preferences.pushToTalk);
  const soundless = useCall(({ microphone, blocked }) => blocked || Boolean(microphone.fault));
  const voice = useOwnVoice();
  const friends = useFriends().length;
  if (!switchboard) return null;
  return (
    <div className={styles.controls}>
      {!joined && (
        <RoundButton label={t("join")} onClick={() => switchboard.join()}>
          <HeadphonesIcon />
          {friends > 0 && <b className={styles.count}>{friends}</b>}
        </RoundButton>
      )}
      {joined && !(tight && soundless) && <MicrophoneButton />}
      {joined && !phone && <CameraButton />}
      {(tight ? joined && soundless : joined || !phone) && <Settings />}
      {joined &&
        pushToTalk &&
        voice !== "none" &&
        createPortal(
          <div className={styles.floating}>
            <HoldButton />
          </div>,
          document.body,
        )}
    </div>
  );
}

function Settings() {
  const { t } = useTranslation("call");
  const troubled = useCall(
    ({ microphone, camera, blocked }) => blocked || Boolean(microphone.fault ?? camera.fault),
  );
  return (
    <Popover
      label={t("settings")}
      className={styles.popover}
      trigger={
        <RoundButton label={t("settings")}>
          <MoreIcon />
          {troubled && <b className={styles.warning}>!</b>}
        </RoundButton>
      }
    >
      <CallPanel />
    </Popover>
  );
}

/** For the menu beside a tight bar. */
export function CallSettingsButton({ className }: { className?: string }) {
  const { t } = useTranslation("call");
  if (!useSwitchboard()) return null;
  const trigger = (
    <button type="button" className={className}>
      <HeadphonesIcon /> {t("settings")}
    </button>
  );
  return (
    <Dialog title={t("settings")} trigger={trigger}>
      <CallPanel />
    </Dialog>
  );
}
