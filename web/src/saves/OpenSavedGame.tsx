import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { knownName } from "../app/name";
import { roomPath } from "../app/paths";
import { holdSeat } from "../connection";
import type { Grant } from "../protocol/types";
import styles from "./OpenSavedGame.module.css";
import { type Answered, exchange } from "./requests";

/** Opens a downloaded game in a new room, whose host has the whole team. */
export function OpenSavedGame() {
  const { t } = useTranslation("saves");
  const { t: front } = useTranslation("front");
  const { t: refusal } = useTranslation("refusals");
  const [, navigate] = useLocation();
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<Answered<never> & { ok: false }>();

  async function open({ target }: ChangeEvent<HTMLInputElement>) {
    const body = target.files?.[0];
    if (!body || busy) return;
    setBusy(true);
    setRefused(undefined);
    const query = new URLSearchParams({ name: knownName() ?? front("defaultName") });
    const outcome = await exchange<Grant>(`games?${query}`, { method: "POST", body }, (response) =>
      response.json(),
    );
    // Or the same file could not be picked again.
    target.value = "";
    setBusy(false);
    if (!outcome.ok) return setRefused(outcome);
    holdSeat(outcome.value);
    navigate(roomPath(outcome.value.code));
  }

  return (
    <div className={styles.open}>
      <label>
        <input type="file" className="visually-hidden" onChange={open} />
        <span aria-live="polite">{t(busy ? "opening" : "open")}</span>
      </label>
      {refused && (
        <p role="alert">
          {refused.reason === "too-big" ? t("tooBig") : refusal(refused.reason)}
          {refused.reason === "damaged-save" && <small lang="en">{refused.cause}</small>}
        </p>
      )}
    </div>
  );
}
