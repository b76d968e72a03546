import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Chair from "~icons/game-icons/wooden-chair";
import { Icon, Portrait, survivorColor, variables } from "../art";
import { useRoom } from "../connection";
import { useContent } from "../i18n/content";
import { MAX_SEATS } from "../protocol/ids";
import type { SeatView } from "../protocol/types";
import { Section } from "../ui";
import { OwnName } from "./OwnName";
import styles from "./Seats.module.css";
import { useLobby } from "./useLobby";

export function Seats() {
  const { t } = useTranslation("lobby");
  const { room } = useLobby();
  const open = MAX_SEATS - room.seats.length;
  return (
    <Section title={t("seats.title")}>
      <ul className={styles.seats}>
        {room.seats.map((seat) => (
          <Seat key={seat.id} {...seat} />
        ))}
        {open > 0 && (
          <li className={styles.open}>
            <span>
              {Array.from({ length: open }, (_, chair) => chair).map((chair) => (
                <Chair key={chair} aria-hidden />
              ))}
            </span>
            {t("seats.open", { count: open })}
          </li>
        )}
      </ul>
    </Section>
  );
}

function Seat({ id, name }: SeatView) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { room, lobby, seat } = useLobby();
  const here = useRoom(({ present }) => id === seat || present.includes(id));
  const claimed = lobby.team.filter((who) => lobby.claims[who] === id);
  return (
    <li
      aria-label={name}
      className={clsx(styles.seat, id === seat && styles.own, !here && styles.away)}
      style={variables({ "--tint": claimed[0] && survivorColor(claimed[0]) })}
    >
      <div className={styles.top}>
        {id === seat ? <OwnName name={name} /> : <bdi>{name}</bdi>}
        <span className={styles.presence}>
          {t(id === seat ? "seats.you" : here ? "seats.here" : "seats.away")}
        </span>
      </div>
      <div className={styles.middle}>
        <span className={styles.faces}>
          {claimed.map((who) => (
            <span key={who}>
              <Portrait who={who} size={36} />
            </span>
          ))}
        </span>
        <FirstPlayerToken id={id} name={name} />
      </div>
      <p className={styles.bottom}>
        <span>
          {claimed.map((who) => content.survivor(who).name).join(", ") || t("seats.nobody")}
        </span>
        {id === room.host && <span>{t("seats.host")}</span>}
      </p>
    </li>
  );
}

function FirstPlayerToken({ id, name }: Pick<SeatView, "id" | "name">) {
  const { t } = useTranslation("lobby");
  const { lobby, isHost, send } = useLobby();
  const holds = lobby.first_seat === id;
  if (!holds && !isHost) return null;
  return (
    <button
      type="button"
      className={styles.first}
      aria-label={t("seats.first", { name })}
      title={t("seats.first", { name })}
      aria-pressed={holds}
      disabled={!isHost}
      onClick={() => send({ op: "choose-first", seat: id })}
    >
      {holds && t("seats.goesFirst")}
      <span>
        <Icon name="first-player" />
      </span>
    </button>
  );
}
