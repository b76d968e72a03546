import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Key } from "../app/entrance";
import { Loading, Notice } from "../app/Notice";
import { knownName, rememberName } from "../app/name";
import { MapPreview } from "../board";
import { api, holdSeat, type Outcome, type Trouble } from "../connection";
import { useRoomsQuest } from "../connection/quests";
import { keepKnock } from "../connection/seats";
import { useWords } from "../i18n";
import { MAX_NAME_LENGTH, MAX_SEATS } from "../protocol/ids";
import type { Grant, SeatView, Summary } from "../protocol/types";
import { SEAT_TINTS } from "../seats/colors";
import { Offer } from "../seats/Offer";
import { isolated } from "../seats/roster";
import { SeatName } from "../seats/SeatName";
import { Button, TextField } from "../ui";
import styles from "./Invitation.module.css";

/** A lock may be lifted, or a seat come free, while this page is open. */
const LOOK_AGAIN_MS = 5000;

interface Props {
  code: string;
  /** The kind of token that the room has just refused. */
  failed?: Key["from"];
  /** This browser now has a seat, or has knocked for one. */
  onGranted: () => void;
}

function useSummary(code: string): Outcome<Summary> | undefined {
  const [summary, setSummary] = useState<Outcome<Summary>>();
  const missing = summary?.ok === false && summary.reason === "no-room";
  useEffect(() => {
    if (missing) return;
    async function look() {
      const fresh = await api.summary(code);
      setSummary((known) => (known?.ok && !fresh.ok && fresh.reason !== "no-room" ? known : fresh));
    }
    void look();
    const timer = setInterval(() => document.hidden || look(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [code, missing]);
  return summary;
}

/** What an invite link shows to someone with no seat in its room. */
export function Invitation({ code, ...rest }: Props) {
  const summary = useSummary(code);
  if (!summary) return <Loading />;
  return summary.ok ? <Door room={summary.value} {...rest} /> : <NoRoom reason={summary.reason} />;
}

function NoRoom({ reason }: { reason: Trouble }) {
  const { t } = useTranslation("lobby");
  const { t: refusal } = useTranslation("refusals");
  const [, navigate] = useLocation();
  return (
    <Notice title={refusal(reason)}>
      <p>{t(reason === "no-room" ? "invitation.advice.no-room" : "invitation.retrying")}</p>
      <Button onClick={() => navigate("/")}>{t("home")}</Button>
    </Notice>
  );
}

function Door({ room, failed, onGranted }: { room: Summary } & Omit<Props, "code">) {
  const { t } = useTranslation("lobby");
  const { t: refusal } = useTranslation("refusals");
  const words = useWords();
  const quest = useRoomsQuest(room);
  const [name, setName] = useState(knownName() ?? "");
  const [asking, setAsking] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const barred = room.locked ? "room-locked" : room.seats >= MAX_SEATS ? "room-full" : undefined;
  const mayWatch = room.onlookers && !room.locked;
  const unnamed = asking || !name.trim();
  // Whoever types an absent player's name is most likely that player, on another device.
  const typed = name.trim().toLowerCase();
  const own = barred ? undefined : room.away.find((seat) => seat.name.toLowerCase() === typed);
  const away = room.away.filter((seat) => seat !== own);

  async function ask(request: Promise<Outcome<Grant>>, keep: (grant: Grant) => void) {
    setAsking(true);
    const outcome = await request;
    setAsking(false);
    if (!outcome.ok) return setTrouble(outcome.reason);
    keep(outcome.value);
    onGranted();
  }

  const join = (onlooker: boolean) =>
    ask(api.join(room.code, { name: name.trim(), onlooker }), (grant) => {
      rememberName(name.trim());
      holdSeat(grant);
    });

  const knock = (seat: SeatView) =>
    ask(api.knock(room.code, { seat: seat.id }), ({ code, token, knock = 0 }) =>
      keepKnock({ code, token, number: knock, name: seat.name }),
    );

  const facts = [
    quest && words(quest.name),
    room.round !== undefined && t("invitation.round", { round: Math.max(room.round, 1) }),
    t("invitation.players", { count: room.seats }),
  ];
  return (
    <Notice
      title={barred ? refusal(barred) : t("invitation.title", { host: isolated(room.host) })}
      backdrop={quest && <MapPreview view={quest.preview} detail="scenery" fit="cover" />}
    >
      <p>{facts.filter(Boolean).join(" · ")}</p>
      {(trouble || failed) && (
        <div role="alert" className={styles.trouble}>
          {trouble ? refusal(trouble) : failed && t(`invitation.failed.${failed}`)}
        </div>
      )}
      {barred && <p>{t(`invitation.advice.${barred}`)}</p>}
      {(!barred || mayWatch) && (
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            if (own) knock(own);
            else join(barred !== undefined);
          }}
        >
          <TextField
            aria-label={t("yourName")}
            placeholder={t("yourName")}
            autoComplete="nickname"
            autoFocus
            dir="auto"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button tone="red" size="large" type="submit" disabled={unnamed}>
            {t(own ? "invitation.mine" : barred ? "invitation.watch" : "invitation.join")}
          </Button>
          {own && (
            <Button disabled={asking} onClick={() => join(false)}>
              {t("invitation.namesake")}
            </Button>
          )}
          {!barred && mayWatch && (
            <Button disabled={unnamed} onClick={() => join(true)}>
              {t("invitation.watch")}
            </Button>
          )}
          {!barred && !own && room.status === "playing" && <p>{t("invitation.late")}</p>}
        </form>
      )}
      {away.length > 0 && (
        <div className={styles.returning}>
          <Offer title={t("invitation.returning")}>
            {away.map((seat) => (
              <Button key={seat.id} disabled={asking} onClick={() => knock(seat)}>
                {t("invitation.me")}{" "}
                <SeatName seat={{ label: seat.name, tint: SEAT_TINTS[seat.color] }} />
              </Button>
            ))}
          </Offer>
        </div>
      )}
    </Notice>
  );
}
