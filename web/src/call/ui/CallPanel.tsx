import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../../connection";
import type { SeatView } from "../../protocol/types";
import { Button, Section, Switch } from "../../ui";
import { LOUDEST, prefer, setVolume, usePreferences, volumeOf } from "../preferences";
import { DEVICE_KINDS, useCall } from "../state";
import styles from "./CallPanel.module.css";
import { useSwitchboard } from "./CallProvider";
import { Mark } from "./Face";
import { useFriends } from "./hooks";
import { OwnVoice } from "./OwnVoice";

export function CallPanel() {
  const { t } = useTranslation("call");
  const switchboard = useSwitchboard();
  const joined = useCall((state) => state.joined);
  const friends = useFriends();
  return (
    <div className={styles.panel}>
      <OwnVoice />
      {joined && friends.length > 0 && (
        <Section title={t("volumes")}>
          <ul className={styles.friends}>
            {friends.map((friend) => (
              <Friend key={friend.id} {...friend} />
            ))}
          </ul>
        </Section>
      )}
      <DeviceChoice of="microphone" />
      <DeviceChoice of="camera" />
      {"setSinkId" in AudioContext.prototype && <DeviceChoice of="speaker" />}
      <PushToTalk />
      {joined && <Button onClick={() => switchboard?.leave()}>{t("leave")}</Button>}
    </div>
  );
}

function Friend({ id, name }: SeatView) {
  const { t, i18n } = useTranslation("call");
  const code = useRoom(({ room }) => room.code);
  const own = useRoom(({ seat }) => seat);
  const volume = usePreferences((preferences) => volumeOf(preferences, code, id));
  const note = useCall(({ routes, callers }) => {
    const route = routes.get(id) ?? "connecting";
    const caller = callers.get(id);
    if (route !== "direct") return window.RTCPeerConnection ? route : "unsupported";
    return caller?.camera && caller.spared.includes(own) ? "spared" : undefined;
  });
  const percent = volume.toLocaleString(i18n.language.slice(0, 2), { style: "percent" });
  return (
    <li>
      <Mark seat={id} />
      <bdi>{name}</bdi>
      <input
        type="range"
        max={LOUDEST}
        step={0.1}
        value={volume}
        aria-label={t("volume", { name })}
        aria-valuetext={percent}
        onChange={({ target }) => setVolume(code, id, target.valueAsNumber)}
      />
      <span aria-hidden>{percent}</span>
      {note && <p>{t(`route.${note}`)}</p>}
    </li>
  );
}

/** Nothing until the browser names its devices, which it does once one is allowed. */
function DeviceChoice({ of }: { of: keyof typeof DEVICE_KINDS }) {
  const { t } = useTranslation("call");
  const id = useId();
  const chosen = usePreferences((preferences) => preferences[of]);
  const devices = useCall((state) => state.devices).filter(
    ({ kind, label, deviceId }) => kind === DEVICE_KINDS[of] && label && deviceId !== "default",
  );
  if (!devices.length) return null;
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{t(`device.${of}`)}</label>
      <select
        id={id}
        value={devices.some(({ deviceId }) => deviceId === chosen) ? chosen : ""}
        onChange={({ target }) => prefer({ [of]: target.value })}
      >
        <option value="">{t("device.system")}</option>
        {devices.map(({ deviceId, label }) => (
          <option key={deviceId} value={deviceId}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function PushToTalk() {
  const { t } = useTranslation("call");
  const id = useId();
  const on = usePreferences(({ pushToTalk }) => pushToTalk);
  return (
    <div className={styles.option}>
      <label htmlFor={id}>{t("pushToTalk")}</label>
      <Switch id={id} on={on} onChange={(pushToTalk) => prefer({ pushToTalk })} />
      <p>{t(on ? "keys.hold" : "keys.mute")}</p>
    </div>
  );
}
