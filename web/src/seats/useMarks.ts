import { useTranslation } from "react-i18next";
import { useRoom } from "../connection";
import { lentBy, type Seat } from "./roster";
import { useSeats } from "./useSeats";

/** How things stand with a seat, in a few words: "host · away · waited for". */
export function useMarks(seat: Seat): string {
  const { t } = useTranslation("seats");
  const { company } = useSeats();
  const awaited = useRoom(({ asked }) => asked === seat.id);
  const marks = [
    seat.me && t("mark.you"),
    seat.host && t("mark.host"),
    seat.role === "bot" && t("mark.bot"),
    seat.role === "player" && !seat.me && seat.here && t("mark.here"),
    !seat.here && t("mark.away"),
    seat.role === "onlooker" && seat.here && t("mark.watching"),
    awaited && t("mark.awaited"),
    lentBy(company, seat.id).length > 0 && t("mark.lent"),
  ];
  return marks.filter(Boolean).join(" · ");
}
