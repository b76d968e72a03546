import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { roomPath } from "../app/paths";
import { api, type Trouble } from "../connection";
import { Button, TextField } from "../ui";
import { codeIn } from "./code";
import styles from "./JoinByCode.module.css";

export function JoinByCode() {
  const { t } = useTranslation("front");
  const { t: refusal } = useTranslation("refusals");
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<Trouble | "blank">();
  const troubleId = useId();

  async function join() {
    const code = codeIn(typed);
    if (!code) return setTrouble(typed.trim() ? "no-room" : "blank");
    const outcome = await api.summary(code);
    if (outcome.ok) navigate(roomPath(outcome.value.code));
    else setTrouble(outcome.reason);
  }

  return (
    <form className={styles.form} action={join}>
      <TextField
        className={styles.code}
        aria-label={t("join.code")}
        aria-invalid={trouble !== undefined}
        aria-describedby={trouble && troubleId}
        placeholder="ABC-123"
        autoCapitalize="characters"
        autoComplete="off"
        enterKeyHint="go"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setTrouble(undefined);
        }}
      />
      <Button tone="outline" type="submit">
        {t("join.submit")}
      </Button>
      {trouble && (
        <p id={troubleId} role="alert" className={styles.trouble}>
          {trouble === "blank" ? t("join.blank") : refusal(trouble)}
        </p>
      )}
    </form>
  );
}
