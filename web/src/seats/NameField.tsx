import { useState } from "react";
import Quill from "~icons/game-icons/quill";
import { MAX_NAME_LENGTH } from "../protocol/ids";
import styles from "./Self.module.css";

interface Props {
  label: string;
  placeholder?: string;
  name: string;
  /** When the field is left, or Enter is pressed. */
  onChange: (name: string) => Promise<unknown>;
}

export function NameField({ label, placeholder, name, onChange }: Props) {
  const [draft, setDraft] = useState<string>();

  async function submit() {
    if (draft !== undefined && draft.trim() !== name) await onChange(draft.trim());
    setDraft((now) => (now === draft ? undefined : now));
  }

  return (
    <label className={styles.name}>
      <input
        aria-label={label}
        placeholder={placeholder}
        autoComplete="nickname"
        dir="auto"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={draft ?? name}
        onChange={({ target }) => setDraft(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={submit}
        onKeyDown={({ key }) => {
          if (key === "Enter") submit();
          if (key === "Escape") setDraft(undefined);
        }}
      />
      <Quill aria-hidden />
    </label>
  );
}
