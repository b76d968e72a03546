import { useTranslation } from "react-i18next";
import { useRoom } from "../connection";
import { Bar } from "../controls/Bar";
import { Button, Popover } from "../ui";
import { TakeHost } from "./Hosting";
import { Lend } from "./Lending";
import { lendable } from "./roster";
import { useSeats } from "./useSeats";

/** The ways past a player who is waited for and not connected. No timer takes any of them. */
export function WaitBar() {
  const { t } = useTranslation("seats");
  const { company, seatOf, isHost, send } = useSeats();
  const absent = seatOf(useRoom(({ asked }) => asked));
  if (!absent) return null;
  const lend = (
    <Button tone="gold" size="small">
      {t("wait.lend")}
    </Button>
  );
  return (
    <Bar text={t(isHost ? "wait.asHost" : "wait.asGuest", { name: absent.label })}>
      {lendable(company, absent.id).length > 0 && (
        <Popover trigger={lend} label={t("wait.lend")} side="top">
          <Lend from={absent} />
        </Popover>
      )}
      {isHost && (
        <Button size="small" title={t("wait.endHint")} onClick={() => send({ op: "end-wait" })}>
          {t("wait.end")}
        </Button>
      )}
      <TakeHost />
    </Bar>
  );
}
