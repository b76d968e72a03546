import { useRoom, useRoomActions } from "../connection";
import { useLanguage } from "../i18n";
import type { SeatId } from "../protocol/types";
import { type Company, seatsOf } from "./roster";

/** Everyone in the room, as this seat sees them. */
export function useSeats() {
  useLanguage();
  const company: Company = {
    room: useRoom(({ room }) => room),
    seat: useRoom(({ seat }) => seat),
    present: useRoom(({ present }) => present),
    view: useRoom(({ view }) => view),
  };
  const seats = seatsOf(company);
  const seatOf = (id: SeatId | undefined) => seats.find((seat) => seat.id === id);
  const me = seatOf(company.seat);
  return {
    company,
    room: company.room,
    /** Players and bots, in seating order. */
    seated: seats.filter(({ role }) => role !== "onlooker"),
    onlookers: seats.filter(({ role }) => role === "onlooker"),
    seatOf,
    /** Missing for a moment between leaving and the socket's closing. */
    me,
    host: seatOf(company.room.host),
    isHost: me?.host ?? false,
    isPlayer: me?.role === "player",
    send: useRoomActions().send,
  };
}

export function useIsOnlooker(): boolean {
  return useRoom(({ room, seat }) => room.seats.find(({ id }) => id === seat)?.role !== "player");
}
