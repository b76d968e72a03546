import { useTranslation } from "react-i18next";
import Hourglass from "~icons/game-icons/backward-time";
import type { Vote } from "../protocol/types";
import { listed } from "../table/words";
import { Button, Popover } from "../ui";
import { Offer } from "./Offer";
import { useSeats } from "./useSeats";

interface Props {
  size?: "small" | "medium";
  onProposed?: () => void;
}

/** Proposes going back to the start of a round. It also carries the vote, for use in a dialog. */
export function RewindButton({ size, onProposed }: Props) {
  const { t } = useTranslation("seats");
  const { room, seated, isPlayer, send } = useSeats();
  if (!isPlayer || room.rounds.length === 0) return null;
  const alone = !seated.some(({ role, here, me }) => role === "player" && here && !me);
  const trigger = (
    <Button size={size}>
      <Hourglass aria-hidden />
      {t("rewind.open")}
    </Button>
  );

  async function propose(round: number) {
    if (await send({ op: "vote", round, agree: true })) onProposed?.();
  }

  return (
    // Each rewind closes it.
    <Popover key={room.rewinds} trigger={trigger} label={t("rewind.open")}>
      {room.vote ? (
        <Ballot vote={room.vote} />
      ) : (
        <Offer title={t(alone ? "rewind.alone" : "rewind.together")} hint={t("rewind.hint")}>
          {room.rounds.map((round) => (
            <Button key={round} tone="outline" size="small" onClick={() => propose(round)}>
              {t("rewind.round", { round })}
            </Button>
          ))}
        </Offer>
      )}
    </Popover>
  );
}

export function Ballot({ vote: { round, ayes } }: { vote: Vote }) {
  const { t } = useTranslation("seats");
  const { seated, seatOf, me, isPlayer, send } = useSeats();
  const agreed = me !== undefined && ayes.includes(me.id);
  const awaited = seated.filter(
    ({ id, role, here }) => role === "player" && here && !ayes.includes(id),
  );
  const tally = [
    t("vote.ayes", { names: listed(ayes.flatMap((id) => seatOf(id)?.label ?? [])) }),
    awaited.length > 0
      ? t("vote.awaited", { names: listed(awaited.map(({ label }) => label)) })
      : t("vote.nobodyLeft"),
  ];
  const answer = (agree: boolean) => () => send({ op: "vote", round, agree });
  return (
    <Offer title={t("vote.title", { round })} hint={tally.join(" ")}>
      {isPlayer && (!agreed || awaited.length === 0) && (
        <Button tone="gold" size="small" onClick={answer(true)}>
          {t(agreed ? "vote.goAhead" : "vote.agree")}
        </Button>
      )}
      {isPlayer && (
        <Button size="small" onClick={answer(false)}>
          {t(agreed ? "vote.withdraw" : "vote.refuse")}
        </Button>
      )}
    </Offer>
  );
}
