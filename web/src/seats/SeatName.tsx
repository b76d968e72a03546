import type { Seat } from "./roster";

export function SeatName({ seat }: { seat: Pick<Seat, "label" | "tint"> }) {
  return (
    <b style={{ color: seat.tint }}>
      <bdi>{seat.label}</bdi>
    </b>
  );
}
