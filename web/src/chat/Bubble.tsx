import { useEffect } from "react";
import styles from "./Chat.module.css";
import { Spoken } from "./Spoken";
import { keyOf, useTalk } from "./talk";

const SHOWN_FOR_MS = 6000;

/** The latest remark, for a few seconds. With the chat in sight it is only for a screen reader. */
export function Bubble() {
  const latest = useTalk((talk) => talk.latest);
  const inSight = useTalk((talk) => talk.inSight);
  useEffect(() => {
    const timer = latest && setTimeout(() => useTalk.setState({ latest: undefined }), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  if (!latest) return null;
  return (
    <p key={keyOf(latest)} className={inSight ? "visually-hidden" : styles.bubble} data-bubble>
      <Spoken remark={latest} />
    </p>
  );
}
