import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Popover } from "../ui";
import { HostsPowers, TakeHost } from "./Hosting";
import { HandOver, Lend, TakeBack } from "./Lending";
import { Buttons } from "./Offer";
import type { Seat } from "./roster";
import styles from "./SeatMenu.module.css";
import { SeatName } from "./SeatName";
import { OwnColor, Partner } from "./Self";
import { useMarks } from "./useMarks";
import { useSeats } from "./useSeats";

interface Props {
  seat: Seat;
  trigger: ReactElement;
  side?: "right" | "bottom";
  children?: ReactNode;
}

export function useHasMenu(seat: Seat): boolean {
  const { room, isHost, isPlayer } = useSeats();
  if (isHost) return true;
  if (!isPlayer || seat.role === "onlooker") return false;
  return room.status === "playing" || seat.me || (seat.host && !seat.here);
}

/** All that this player can do about one seat. */
export function SeatMenu({ seat, trigger, side, children }: Props) {
  const { t } = useTranslation("seats");
  const { room, isHost, isPlayer } = useSeats();
  const marks = useMarks(seat);
  const playsHere = isPlayer && seat.role !== "onlooker";
  return (
    <Popover
      trigger={trigger}
      label={t("menu", { name: seat.label })}
      side={side}
      className={styles.menu}
    >
      <p>
        <SeatName seat={seat} /> <small>{marks}</small>
      </p>
      {children}
      {playsHere && <Lend from={seat} />}
      {playsHere && seat.here && <HandOver to={seat} />}
      {playsHere && seat.me && (
        <>
          <TakeBack />
          <OwnColor me={seat} />
          {room.status === "lobby" && <Partner me={seat} />}
        </>
      )}
      {seat.host && (
        <Buttons>
          <TakeHost />
        </Buttons>
      )}
      {isHost && !seat.me && <HostsPowers over={seat} />}
    </Popover>
  );
}
