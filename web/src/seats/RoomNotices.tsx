import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Bubble } from "../chat/Bubble";
import { HOST_GRACE_SECONDS } from "../protocol/ids";
import type { KnockView } from "../protocol/types";
import { Button } from "../ui";
import { TakeHost } from "./Hosting";
import { HandOver, TakeBack } from "./Lending";
import { Offer } from "./Offer";
import { Ballot } from "./Rewind";
import styles from "./RoomNotices.module.css";
import { giftable, lentBy, playedBy } from "./roster";
import { useSeats } from "./useSeats";
import { teamWords } from "./words";

/** What the room wants of this player, over the lobby or the table. None of it takes the focus. */
export function RoomNotices() {
  const { t } = useTranslation("seats");
  const { company, room, seated, host, isHost, isPlayer } = useSeats();
  const hostGone = useLasted(host?.here === false, HOST_GRACE_SECONDS);
  const lent = lentBy(company, company.seat);
  const canSpare = playedBy(company, company.seat).length > 1;
  const emptyHanded = seated.filter(
    ({ id, role, here }) =>
      role === "player" &&
      here &&
      playedBy(company, id).length + lentBy(company, id).length === 0 &&
      giftable(company, id).some((who) => canSpare || room.lobby.claims[who] !== company.seat),
  );
  return (
    <div
      ref={publishHeight}
      className={clsx(styles.notices, room.status !== "lobby" && styles.atTable)}
      aria-live="polite"
      data-notices
      // Or an open dialog would take an answer here for a click outside it, and close.
      onPointerDown={(event) => event.stopPropagation()}
    >
      {isHost && room.knocks.map((knock) => <Knock key={knock.number} {...knock} />)}
      {room.vote && (
        <Card>
          <Ballot vote={room.vote} />
        </Card>
      )}
      {hostGone && isPlayer && (
        // It shows over the result, as only a host can go on from there.
        <Card passing overDialogs={room.status === "won" || room.status === "lost"}>
          <Offer title={t("host.gone", { name: host?.label })}>
            <TakeHost />
          </Offer>
        </Card>
      )}
      {lent.length > 0 && (
        <Card passing>
          <Offer title={t("lend.lent", { team: teamWords(lent) })}>
            <TakeBack />
          </Offer>
        </Card>
      )}
      {emptyHanded.map((seat) => (
        <Card key={seat.id} passing>
          {!seat.me && <p className={styles.lead}>{t("hand.needed", { name: seat.label })}</p>}
          <HandOver to={seat} />
        </Card>
      ))}
      <Bubble />
    </div>
  );
}

/** So that the table can make room for them. */
function publishHeight(notices: HTMLDivElement) {
  const { style } = document.documentElement;
  const publish = () => style.setProperty("--notices-height", `${notices.offsetHeight}px`);
  // In the next frame, because it resizes the board, which is observed too.
  const observer = new ResizeObserver(() => requestAnimationFrame(publish));
  observer.observe(notices, { box: "border-box" });
  return () => observer.disconnect();
}

function useLasted(holds: boolean, seconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = holds ? setTimeout(() => setLasted(true), seconds * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [holds, seconds]);
  return holds && lasted;
}

interface CardProps {
  /** It can be put away, since a seat's tile offers the same. */
  passing?: boolean;
  overDialogs?: boolean;
  children: ReactNode;
}

function Card({ passing, overDialogs = !passing, children }: CardProps) {
  const { t } = useTranslation("seats");
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className={styles.card} data-yields={!overDialogs || undefined}>
      <div>{children}</div>
      {passing && (
        <button type="button" aria-label={t("dismiss")} onClick={() => setDismissed(true)}>
          ×
        </button>
      )}
    </div>
  );
}

function Knock({ seat, number }: KnockView) {
  const { t } = useTranslation("seats");
  const { seatOf, send } = useSeats();
  const answer = (allow: boolean) => () => send({ op: "answer-knock", number, allow });
  return (
    <Card>
      <Offer title={t("knock.title", { name: seatOf(seat)?.label, number })} hint={t("knock.hint")}>
        <Button tone="gold" size="small" onClick={answer(true)}>
          {t("knock.allow")}
        </Button>
        <Button size="small" onClick={answer(false)}>
          {t("knock.deny")}
        </Button>
      </Offer>
    </Card>
  );
}
