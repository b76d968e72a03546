import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import Quill from "~icons/game-icons/quill";
import { rememberName } from "../app/name";
import { useRoomActions } from "../connection";
import { MAX_NAME_LENGTH } from "../protocol/ids";
import styles from "./Seats.module.css";

/** The player's own name, which changes when its field is left or Enter is pressed. */
export function OwnName({ name }: { name: string }) {
  const { t } = useTranslation("lobby");
  const { send } = useRoomActions();
  const [draft, setDraft] = useState(name);
  const renamed = useRef(false);

  // Only a name that was typed here and taken by the server is worth keeping.
  useEffect(() => {
    if (renamed.current) rememberName(name);
  }, [name]);

  async function rename() {
    const wanted = draft.trim();
    const changed = wanted !== "" && wanted !== name;
    renamed.current ||= changed;
    if (!changed || !(await send({ op: "rename", name: wanted }))) setDraft(name);
  }

  return (
    <label className={styles.name}>
      <input
        aria-label={t("yourName")}
        autoComplete="nickname"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={rename}
        onKeyDown={({ key }) => {
          if (key === "Enter") rename();
          if (key === "Escape") setDraft(name);
        }}
      />
      <Quill aria-hidden />
    </label>
  );
}
