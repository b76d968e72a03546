/** Who sits where, and what this seat may do about it. The server judges; this only offers. */

import i18next from "i18next";
import { holderOf, type RoomState } from "../connection/state";
import type { RoomView, SeatId, SeatView } from "../protocol/types";
import { SEAT_TINTS } from "./colors";

export type Company = Pick<RoomState, "room" | "seat" | "present" | "view">;

export interface Seat extends SeatView {
  /** What to call it: a bot in the reader's language, or both people at one screen. */
  label: string;
  tint: string;
  /** A bot always is. */
  here: boolean;
  me: boolean;
  host: boolean;
}

const t = i18next.getFixedT(null, "seats");
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** What `<bdi>` does, for a name that goes into a sentence. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

export function labelOf({ seats }: RoomView, { id, name, role, partner }: SeatView): string {
  if (role === "bot") {
    const bots = seats.filter((seat) => seat.role === "bot").map((seat) => seat.id);
    const number = bots.filter((other) => other <= id).length;
    return bots.length > 1 ? t("numberedBot", { number }) : t("bot");
  }
  return partner ? t("pair", { name: isolated(name), partner: isolated(partner) }) : isolated(name);
}

export function seatsOf({ room, seat, present }: Omit<Company, "view">): Seat[] {
  return room.seats.map((one) => ({
    ...one,
    label: labelOf(room, one),
    tint: SEAT_TINTS[one.color],
    here: one.role === "bot" || one.id === seat || present.includes(one.id),
    me: one.id === seat,
    host: one.id === room.host,
  }));
}

/** Those who still have Turns to take. */
function inPlay({ room, view }: Company): string[] {
  if (room.status !== "playing") return [];
  return room.lobby.team.filter((who) => {
    const status = view?.survivors[who]?.status;
    return status !== "dead" && status !== "escaped";
  });
}

export function playedBy(company: Company, id: SeatId): string[] {
  return inPlay(company).filter((who) => holderOf(company.room, who) === id);
}

/** Its own, which someone else plays for now. */
export function lentBy(company: Company, id: SeatId): string[] {
  const { loans, lobby } = company.room;
  return inPlay(company).filter((who) => who in loans && lobby.claims[who] === id);
}

/** The first Survivor still to act this round whom another seat plays than the one now acting. */
export function nextUp({ room, view }: Pick<Company, "room" | "view">): string | undefined {
  if (!view?.turn || view.turn.extra) return undefined;
  const { players, survivors, turn } = view;
  const now = players.findIndex((team) => team.includes(turn.who));
  return [...players.slice(now), ...players.slice(0, now)]
    .flat()
    .filter((who) => holderOf(room, who) !== holderOf(room, turn.who))
    .find((who) => survivors[who]?.status === "waiting");
}

function hasSayOver({ room, seat, present }: Company, who: string): boolean {
  const owner = room.lobby.claims[who];
  return owner === seat || (seat === room.host && !present.some((id) => id === owner));
}

/** Of those that `holder` plays, the ones that this seat may lend. */
export function lendable(company: Company, holder: SeatId): string[] {
  const own = holder === company.seat;
  return playedBy(company, holder).filter((who) => own || hasSayOver(company, who));
}

/** Those that this seat may give to `receiver` for good. */
export function giftable(company: Company, receiver: SeatId): string[] {
  const { claims } = company.room.lobby;
  return inPlay(company).filter((who) => claims[who] !== receiver && hasSayOver(company, who));
}

/** A name's first letter or emoji, whole. */
export function initial({ name }: Pick<SeatView, "name">): string {
  return new Intl.Segmenter().segment(name).containing(0)?.segment.toUpperCase() ?? "";
}
