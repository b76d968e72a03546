import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { Loading, Notice } from "../app/Notice";
import { knownName, rememberName } from "../app/name";
import { MapPreview } from "../board";
import { api, holdSeat, type Outcome, type Trouble, useCatalog } from "../connection";
import { useWords } from "../i18n";
import { MAX_NAME_LENGTH, MAX_SEATS } from "../protocol/ids";
import type { Grant, Summary } from "../protocol/types";
import { Button, TextField } from "../ui";
import styles from "./Invitation.module.css";

interface Props {
  code: string;
  onSeated: (grant: Grant) => void;
}

/** What an invite link shows to someone with no seat in its room. */
export function Invitation({ code, onSeated }: Props) {
  const [summary, setSummary] = useState<Outcome<Summary>>();
  useEffect(() => void api.summary(code).then(setSummary), [code]);

  if (!summary) return <Loading />;
  if (!summary.ok) return <TurnedAway reason={summary.reason} />;
  if (summary.value.status !== "lobby") return <TurnedAway reason="started" />;
  if (summary.value.seats >= MAX_SEATS) return <TurnedAway reason="room-full" />;
  return <AskName room={summary.value} onSeated={onSeated} />;
}

function TurnedAway({ reason }: { reason: Trouble }) {
  const { t } = useTranslation("lobby");
  const { t: refusal } = useTranslation("refusals");
  const [, navigate] = useLocation();
  const forGood = reason === "no-room" || reason === "started" || reason === "room-full";
  return (
    <Notice title={refusal(reason)}>
      {forGood ? (
        <p>{t(`invitation.advice.${reason}`)}</p>
      ) : (
        <Button tone="gold" onClick={() => location.reload()}>
          {t("invitation.retry")}
        </Button>
      )}
      <Button onClick={() => navigate("/")}>{t("home")}</Button>
    </Notice>
  );
}

function AskName({ room, onSeated }: { room: Summary } & Pick<Props, "onSeated">) {
  const { t } = useTranslation("lobby");
  const { t: refusal } = useTranslation("refusals");
  const words = useWords();
  const quest = useCatalog().quests.find(({ id }) => id === room.quest);
  const [name, setName] = useState(knownName() ?? "");
  const [joining, setJoining] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();

  async function join() {
    setJoining(true);
    const outcome = await api.join(room.code, { name: name.trim() });
    if (outcome.ok) {
      rememberName(name.trim());
      holdSeat(outcome.value);
      onSeated(outcome.value);
    } else {
      setJoining(false);
      setTrouble(outcome.reason);
    }
  }

  return (
    <Notice
      title={t("invitation.title", { host: room.host })}
      backdrop={quest && <MapPreview view={quest.preview} detail="scenery" fit="cover" />}
    >
      {quest && <p>{t("invitation.about", { quest: words(quest.name), count: room.seats })}</p>}
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          join();
        }}
      >
        <TextField
          aria-label={t("yourName")}
          placeholder={t("yourName")}
          autoComplete="nickname"
          autoFocus
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {trouble && <p role="alert">{refusal(trouble)}</p>}
        <Button tone="red" size="large" type="submit" disabled={joining || !name.trim()}>
          {t("invitation.join")}
        </Button>
      </form>
    </Notice>
  );
}
