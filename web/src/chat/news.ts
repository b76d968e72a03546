/** What has happened to the room, told beside the chat. It is worked out here, and is not kept. */

import i18next from "i18next";
import { holderOf } from "../connection/state";
import type { RoomView, SeatId, SeatView } from "../protocol/types";
import { labelOf } from "../seats/roster";
import { teamWords } from "../seats/words";

const t = i18next.getFixedT(null, "chat");

export interface Tiding {
  /** Worded when shown, as the language may change. */
  words: () => string;
  /** Worth a bubble, where the chat is out of sight. */
  urgent?: boolean;
  zone?: string;
}

const missingFrom = (room: RoomView) => (seat: SeatView) =>
  !room.seats.some(({ id }) => id === seat.id);

export function tidingsBetween(before: RoomView, after: RoomView, me: SeatId): Tiding[] {
  const tidings: Tiding[] = [];
  const tell = (words: Tiding["words"], urgent = false) => tidings.push({ words, urgent });
  const inGame = before.status !== "lobby" && after.status !== "lobby";
  const worthTelling = ({ role }: SeatView) => role !== "bot" || !inGame;

  for (const seat of after.seats.filter(missingFrom(before)).filter(worthTelling)) {
    const how = seat.role === "onlooker" ? "watches" : "joined";
    tell(() => t(`news.${how}`, { name: labelOf(after, seat) }), inGame);
  }
  for (const seat of before.seats.filter(missingFrom(after)).filter(worthTelling)) {
    tell(() => t("news.left", { name: labelOf(before, seat) }), inGame);
  }
  for (const seat of after.seats) {
    const name = () => labelOf(after, seat);
    const gained = after.lobby.team.filter(
      (who) => holderOf(after, who) === seat.id && holderOf(before, who) !== seat.id,
    );
    if (gained.length > 0 && inGame) {
      tell(() => t("news.plays", { name: name(), team: teamWords(gained) }), seat.id === me);
    }
    if (seat.id === after.host && seat.id !== before.host) {
      tell(() => t("news.hosts", { name: name() }), seat.id === me);
    }
  }
  if (before.settings.locked !== after.settings.locked) {
    tell(() => t(after.settings.locked ? "news.locked" : "news.unlocked"));
  }
  if (before.vote && !after.vote && before.rewinds === after.rewinds) {
    tell(() => t("news.voteFailed"), true);
  }
  return tidings;
}
