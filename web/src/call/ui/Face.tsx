import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../../connection";
import type { SeatId } from "../../protocol/types";
import { useCall } from "../state";
import styles from "./Face.module.css";
import { usePicture, useSpeaking, useVoice } from "./hooks";
import { HeadphonesIcon, MicrophoneIcon, WavesIcon } from "./icons";

/** Fills its parent with this seat's video and its mark. Nothing while they are not in the call. */
export function Face({ seat }: { seat: SeatId }) {
  const isOwn = useRoom((state) => state.seat === seat);
  const voice = useVoice(seat);
  const picture = usePicture(seat);
  if (!voice) return null;
  return (
    <span className={styles.face}>
      {picture && <Picture track={picture} mirrored={isOwn} />}
      <Mark seat={seat} />
    </span>
  );
}

const ICONS = {
  speaking: <WavesIcon />,
  open: <MicrophoneIcon />,
  muted: <MicrophoneIcon off />,
  none: <HeadphonesIcon />,
};

export function Mark({ seat }: { seat: SeatId }) {
  const { t } = useTranslation("call");
  const voice = useVoice(seat) ?? "none";
  const status = useSpeaking(seat) && voice === "open" ? "speaking" : voice;
  const route = useCall(({ routes }) => routes.get(seat));
  const label = t(`mark.${status}`);
  return (
    <span
      role="img"
      aria-label={label}
      className={styles.mark}
      data-status={status}
      data-route={route}
    >
      {ICONS[status]}
    </span>
  );
}

/** Always muted: the mixer plays the sound, and a muted video may start by itself everywhere. */
function Picture({ track, mirrored }: { track: MediaStreamTrack; mirrored: boolean }) {
  const ref = useRef<HTMLVideoElement>(null);
  const [upright, setUpright] = useState(false);
  useEffect(() => {
    const video = ref.current;
    if (!video) return;
    video.srcObject = new MediaStream([track]);
    // An iPhone pauses it under a locked screen, and on low power waits for a touch.
    const play = () => video.paused && video.play().catch(() => {});
    const gone = new AbortController();
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, play, { signal: gone.signal });
    }
    return () => {
      gone.abort();
      video.srcObject = null;
    };
  }, [track]);
  return (
    <video
      ref={ref}
      autoPlay
      muted
      playsInline
      disablePictureInPicture
      data-mirrored={mirrored || undefined}
      data-upright={upright || undefined}
      onResize={({ currentTarget: video }) => setUpright(video.videoHeight > video.videoWidth)}
    />
  );
}
