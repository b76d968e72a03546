import { type SubmitEvent, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import Plane from "~icons/game-icons/paper-plane";
import { useRoom, useRoomActions } from "../connection";
import { MAX_CHAT_LENGTH } from "../protocol/ids";
import { TextField } from "../ui";
import styles from "./Chat.module.css";
import { lastNumber, useTalk } from "./talk";

/** The field under a chat. While it is in sight, what is said counts as read. */
export function ChatBox() {
  const { t } = useTranslation("chat");
  const { say } = useRoomActions();
  const draft = useTalk((talk) => talk.draft);
  const form = useReading();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    useTalk.setState({ draft: "" });
    if (await say(text)) return;
    useTalk.setState(({ draft: since }) => ({ draft: since ? `${text} ${since}` : text }));
  }

  return (
    <form ref={form} className={styles.box} onSubmit={submit} data-chat>
      <TextField
        aria-label={t("field")}
        placeholder={t("placeholder")}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        spellCheck
        maxLength={MAX_CHAT_LENGTH}
        value={draft}
        onChange={({ target }) => useTalk.setState({ draft: target.value })}
      />
      <button type="submit" aria-label={t("send")} disabled={!draft.trim()}>
        <Plane aria-hidden />
      </button>
    </form>
  );
}

function useReading() {
  const form = useRef<HTMLFormElement>(null);
  const inSight = useTalk((talk) => talk.inSight);
  const last = useRoom(lastNumber);

  useEffect(() => {
    const watcher = new IntersectionObserver((changes) =>
      useTalk.setState({ inSight: changes.at(-1)?.isIntersecting }),
    );
    if (form.current) watcher.observe(form.current);
    return () => {
      watcher.disconnect();
      useTalk.setState({ inSight: false });
    };
  }, []);
  useEffect(() => {
    if (inSight) useTalk.setState({ read: last });
  }, [inSight, last]);
  return form;
}
