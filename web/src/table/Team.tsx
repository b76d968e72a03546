import { useTranslation } from "react-i18next";
import Unplugged from "~icons/game-icons/unplugged";
import Robot from "~icons/game-icons/vintage-robot";
import { variables } from "../art";
import { Face, useHasVideo, useSpeaking } from "../call";
import { holderOf, useRoom } from "../connection";
import { useSeats } from "../seats";
import { initial, type Seat } from "../seats/roster";
import { SeatMenu, useHasMenu } from "../seats/SeatMenu";
import { useMarks } from "../seats/useMarks";
import { useTable } from "./context";
import styles from "./Team.module.css";
import { Companion, Member } from "./TeamMember";
import { usePhone } from "./useWidth";
import { listed } from "./words";

/** Each seat with its one face, and under it the Survivors that it plays now. */
export function Team() {
  const { t } = useTranslation("table");
  const { t: seats } = useTranslation("seats");
  const { companions } = useTable().view;
  const { seated, onlookers } = useSeats();
  const watching = onlookers.filter(({ here }) => here).map(({ label }) => label);
  return (
    <ul className={styles.team} aria-label={t("team.title")}>
      {seated.map((seat) => (
        <Place key={seat.id} seat={seat} />
      ))}
      {Object.entries(companions).map(([who, companion]) => (
        <li key={who} className={styles.companion}>
          <Companion who={who} companion={companion} />
        </li>
      ))}
      {watching.length > 0 && (
        <li className={styles.onlookers}>{seats("onlookers", { names: listed(watching) })}</li>
      )}
    </ul>
  );
}

function Place({ seat }: { seat: Seat }) {
  const { room } = useSeats();
  const { players, survivors } = useTable().view;
  const awaited = useRoom(({ asked }) => asked === seat.id);
  const video = useHasVideo(seat.id);
  const speaking = useSpeaking(seat.id);
  const team = players.flat().filter((who) => holderOf(room, who) === seat.id);
  return (
    <li
      aria-label={seat.label}
      className={styles.place}
      style={variables({ "--seat": seat.tint, "--members": team.length })}
      data-seat={seat.id}
      data-awaited={awaited || undefined}
      data-away={!seat.here || undefined}
      data-video={video || undefined}
      data-speaking={speaking || undefined}
      data-idle={team.length === 0 || undefined}
    >
      <div className={styles.person}>
        <div className={styles.face}>
          {team.length === 0 && <i aria-hidden>{initial(seat)}</i>}
          <Face seat={seat.id} />
        </div>
        <Nameplate seat={seat} />
      </div>
      {team.map((who) => (
        <div key={who} className={styles.member}>
          {survivors[who] && <Member who={who} survivor={survivors[who]} />}
        </div>
      ))}
    </li>
  );
}

/** On a phone it is too small to press, and the room's dialog has the same menu. */
function Nameplate({ seat }: { seat: Seat }) {
  const { t } = useTranslation("seats");
  const { t: table } = useTranslation("table");
  const hasMenu = useHasMenu(seat);
  const phone = usePhone();
  const marks = useMarks(seat);
  const brief = seat.me ? t("mark.you") : seat.here ? seat.host && t("mark.host") : t("mark.away");
  const words = (
    <>
      {seat.role === "bot" && <Robot aria-hidden />}
      {!seat.here && <Unplugged aria-hidden />}
      <bdi>{phone && seat.me ? table("team.you") : seat.label}</bdi>
      {brief && <small aria-hidden>{brief}</small>}
      <span className="visually-hidden">{marks}</span>
    </>
  );
  if (phone || !hasMenu) return <p className={styles.plate}>{words}</p>;
  const trigger = (
    <button type="button" className={styles.plate} title={marks}>
      {words}
    </button>
  );
  return <SeatMenu seat={seat} trigger={trigger} side="right" />;
}
