import { useEffect, useState } from "react";
import { variables } from "../art";
import { useBoard } from "../board";
import { AimLine } from "../board/layers/AimLine";
import { at } from "../board/layers/place";
import { useRoom, useRoomActions } from "../connection";
import type { Pointed } from "../protocol/types";
import styles from "./CompanyOverlay.module.css";
import { useSeats } from "./useSeats";

const PING_MS = 5000;

type Ping = Pointed & { key: number };

/** Each seat's latest, while it lasts. */
function usePings(): Ping[] {
  const { onPoint } = useRoomActions();
  const [pings, setPings] = useState<Ping[]>([]);
  useEffect(
    () =>
      onPoint((pointed) => {
        const ping = { ...pointed, key: performance.now() };
        setPings((shown) => [...shown.filter(({ seat }) => seat !== ping.seat), ping]);
        setTimeout(() => setPings((shown) => shown.filter((other) => other !== ping)), PING_MS);
      }),
    [onPoint],
  );
  return pings;
}

/** Pings, and what another player is lining up. The chronicle and the status say both in words. */
export function CompanyOverlay() {
  const { plan, pieces } = useBoard();
  const pings = usePings();
  const { seat, preview } = useRoom(({ linedUp }) => linedUp) ?? {};
  const from = useRoom(({ view }) => view?.turn && view.survivors[view.turn.who]?.zone);
  const shown = useRoom(({ present }) => present.some((id) => id === seat));
  return (
    <>
      {shown && preview && from && (
        <>
          <AimLine
            plan={plan}
            pieces={pieces}
            aim={{ from, path: preview.zones, tone: preview.tone }}
          />
          <Sign kind="lined-up" seat={seat} zone={preview.zones.at(-1)} />
        </>
      )}
      {pings.map(({ key, seat, zone }) => (
        <Sign key={`${seat} ${key}`} kind="ping" seat={seat} zone={zone} />
      ))}
    </>
  );
}

function Sign({ kind, seat, zone = "" }: Partial<Pointed> & { kind: "ping" | "lined-up" }) {
  const place = useBoard().plan.places[zone];
  const by = useSeats().seatOf(seat);
  if (!place || !by) return null;
  return (
    <span
      aria-hidden
      className={styles.sign}
      data-sign={kind}
      data-at={zone}
      style={{ ...at(place.main), ...variables({ "--tint": by.tint }) }}
    >
      <bdi>{by.label}</bdi>
    </span>
  );
}
