import { useTranslation } from "react-i18next";
import Robot from "~icons/game-icons/vintage-robot";
import { Icon, Portrait, variables } from "../art";
import { Face, useHasVideo, useSpeaking } from "../call";
import { useContent } from "../i18n/content";
import { Offer } from "../seats/Offer";
import { initial, type Seat } from "../seats/roster";
import { SeatMenu, useHasMenu } from "../seats/SeatMenu";
import { OwnName } from "../seats/Self";
import { Button } from "../ui";
import styles from "./Seats.module.css";
import { useLobby } from "./useLobby";

function standing({ here, host, ready, role }: Seat) {
  if (!here) return "away";
  if (host) return "host";
  return ready || role === "bot" ? "ready" : "choosing";
}

export function SeatTile({ seat }: { seat: Seat }) {
  const { t } = useTranslation("lobby");
  const { t: seats } = useTranslation("seats");
  const content = useContent();
  const { lobby, seated, isHost } = useLobby();
  const video = useHasVideo(seat.id);
  const speaking = useSpeaking(seat.id);
  const claimed = lobby.team.filter((who) => lobby.claims[who] === seat.id);
  const hasMenu = useHasMenu(seat);
  const more = (
    <button type="button" className={styles.more} aria-label={seats("menu", { name: seat.label })}>
      ⋯
    </button>
  );
  return (
    <li
      aria-label={seat.label}
      className={styles.seat}
      data-standing={standing(seat)}
      data-lit={seat.me || speaking || undefined}
      style={variables({ "--seat": seat.tint })}
    >
      <div className={styles.face}>
        {!video && (
          <span className={styles.team}>
            {seat.role === "bot" && <Robot aria-hidden />}
            {claimed.map((who) => (
              <span key={who}>
                <Portrait who={who} size={48} />
              </span>
            ))}
            {claimed.length === 0 && seat.role !== "bot" && <i aria-hidden>{initial(seat)}</i>}
          </span>
        )}
        <Face seat={seat.id} />
      </div>
      <div className={styles.top}>
        {seat.me ? <OwnName me={seat} /> : <bdi>{seat.label}</bdi>}
        {seat.me && seat.partner && <bdi>+ {seat.partner}</bdi>}
        <span className={styles.standing}>{t(`seats.${standing(seat)}`)}</span>
      </div>
      <div className={styles.bottom}>
        <p>{claimed.map((who) => content.survivor(who).name).join(", ") || t("seats.nobody")}</p>
        {lobby.first_seat === seat.id && seated.length > 1 && (
          <span className={styles.first}>
            <Icon name="first-player" />
            {t("seats.goesFirst")}
          </span>
        )}
        {hasMenu && (
          <SeatMenu seat={seat} trigger={more}>
            {isHost && seated.length > 1 && <Order of={seat} />}
          </SeatMenu>
        )}
      </div>
    </li>
  );
}

function Order({ of: seat }: { of: Seat }) {
  const { t } = useTranslation("lobby");
  const { lobby, seated, send } = useLobby();
  const order = seated.map(({ id }) => id);
  const place = order.indexOf(seat.id);
  // Round the table: past the last seat comes the first.
  const move = (by: number) => () => {
    const to = (place + by + order.length) % order.length;
    send({ op: "reseat", order: order.toSpliced(place, 1).toSpliced(to, 0, seat.id) });
  };
  return (
    <Offer title={t("seats.place", { place: place + 1, of: order.length })}>
      <Button size="small" onClick={move(-1)}>
        {t("seats.earlier")}
      </Button>
      <Button size="small" onClick={move(1)}>
        {t("seats.later")}
      </Button>
      <Button
        size="small"
        tone={lobby.first_seat === seat.id ? "gold" : "quiet"}
        aria-pressed={lobby.first_seat === seat.id}
        onClick={() => send({ op: "choose-first", seat: seat.id })}
      >
        <Icon name="first-player" />
        {t("seats.first")}
      </Button>
    </Offer>
  );
}
