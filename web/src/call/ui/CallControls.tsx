import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { usePhone } from "../../table/useWidth";
import { Popover } from "../../ui";
import { usePreferences } from "../preferences";
import { useCall } from "../state";
import { CameraButton, HoldButton, MicrophoneButton, RoundButton } from "./buttons";
import styles from "./CallControls.module.css";
import { CallPanel } from "./CallPanel";
import { useSwitchboard } from "./CallProvider";
import { useFriends, useOwnVoice } from "./hooks";
import { HeadphonesIcon, MicrophoneIcon, MoreIcon } from "./icons";

/** Join, mute, camera and the call's settings, for a top bar. On a phone it is one button. */
export function CallControls() {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const phone = usePhone();
  const joined = useCall((state) => state.joined);
  const pushToTalk = usePreferences((preferences) => preferences.pushToTalk);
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
      {joined && !phone && (
        <>
          <MicrophoneButton />
          <CameraButton />
        </>
      )}
      {(joined || !phone) && <Settings showsVoice={phone} />}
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

function Settings({ showsVoice }: { showsVoice?: boolean }) {
  const { t } = useTranslation("call");
  const live = useOwnVoice() === "open";
  const troubled = useCall(
    ({ microphone, camera, blocked }) => blocked || Boolean(microphone.fault ?? camera.fault),
  );
  return (
    <Popover
      label={t("settings")}
      className={styles.popover}
      trigger={
        <RoundButton
          label={t("settings")}
          tone={showsVoice ? (live ? "live" : "muted") : undefined}
        >
          {showsVoice ? <MicrophoneIcon off={!live} /> : <MoreIcon />}
          {troubled && <b className={styles.warning}>!</b>}
        </RoundButton>
      }
    >
      <CallPanel />
    </Popover>
  );
}
