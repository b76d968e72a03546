import { useTranslation } from "react-i18next";
import Robot from "~icons/game-icons/vintage-robot";
import { Portrait } from "../art";
import { useContent } from "../i18n/content";
import type { SeatId } from "../protocol/types";
import { Button } from "../ui";
import { Offer } from "./Offer";
import { giftable, lendable, lentBy, type Seat } from "./roster";
import { SeatName } from "./SeatName";
import { useSeats } from "./useSeats";
import { teamWords } from "./words";

/** A button for each who could play this seat's Survivors for now. */
export function Lend({ from }: { from: Seat }) {
  const { t } = useTranslation("seats");
  const { company, seated, send } = useSeats();
  const team = lendable(company, from.id);
  if (team.length === 0) return null;
  const friends = seated.filter(
    ({ id, role, here }) => role === "player" && here && id !== from.id,
  );
  const lend = (to?: SeatId) => send({ op: "lend", team, to });
  return (
    <Offer
      title={t("lend.title", { team: teamWords(team) })}
      hint={t(from.here ? "lend.untilAsked" : "lend.untilBack")}
    >
      {friends.map((friend) => (
        <Button key={friend.id} size="small" onClick={() => lend(friend.id)}>
          {friend.me ? t("lend.me") : <SeatName seat={friend} />}
        </Button>
      ))}
      {from.role !== "bot" && (
        <Button size="small" onClick={() => lend()}>
          <Robot aria-hidden />
          {t("lend.bot")}
        </Button>
      )}
    </Offer>
  );
}

export function TakeBack() {
  const { t } = useTranslation("seats");
  const { company, send } = useSeats();
  if (lentBy(company, company.seat).length === 0) return null;
  return (
    <Button tone="gold" size="small" onClick={() => send({ op: "take-back" })}>
      {t("lend.takeBack")}
    </Button>
  );
}

/** A button for each Survivor that could become this seat's for good. */
export function HandOver({ to }: { to: Seat }) {
  const { t } = useTranslation("seats");
  const content = useContent();
  const { company, send } = useSeats();
  const gifts = giftable(company, to.id);
  if (gifts.length === 0) return null;
  return (
    <Offer title={to.me ? t("hand.toMe") : t("hand.title", { name: to.label })}>
      {gifts.map((who) => (
        <Button key={who} size="small" onClick={() => send({ op: "hand-over", who, to: to.id })}>
          <Portrait who={who} size={22} />
          {content.survivor(who).name}
        </Button>
      ))}
    </Offer>
  );
}
