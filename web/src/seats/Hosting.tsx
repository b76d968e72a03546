import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import { Buttons } from "./Offer";
import type { Seat } from "./roster";
import { Sure } from "./Sure";
import { useSeats } from "./useSeats";

export function TakeHost() {
  const { t } = useTranslation("seats");
  const { host, isPlayer, send } = useSeats();
  if (!isPlayer || host?.here) return null;
  return (
    <Button size="small" onClick={() => send({ op: "take-host" })}>
      {t("host.take")}
    </Button>
  );
}

/** What the host can do about another seat. */
export function HostsPowers({ over }: { over: Seat }) {
  const { t } = useTranslation("seats");
  const { room, send } = useSeats();
  const remove = () => send({ op: "remove", seat: over.id });

  // The lock comes first, or there would be a moment in which to walk back in.
  async function lockOut() {
    if (await send({ op: "configure", settings: { ...room.settings, locked: true } })) remove();
  }

  const inherits = room.status !== "lobby" && Object.values(room.lobby.claims).includes(over.id);
  const answers = [{ label: t("remove.yes"), onClick: remove }];
  const orLock = room.settings.locked ? [] : [{ label: t("remove.andLock"), onClick: lockOut }];
  return (
    <Buttons>
      {over.role === "player" && (
        <Button size="small" onClick={() => send({ op: "pass-host", seat: over.id })}>
          {t("host.pass")}
        </Button>
      )}
      {over.role === "bot" ? (
        <Button size="small" onClick={remove}>
          {t("remove.open")}
        </Button>
      ) : (
        <Sure
          label={t("remove.open")}
          question={t("remove.sure", { name: over.label })}
          hint={inherits ? t("remove.inherit") : undefined}
          answers={[...answers, ...orLock]}
        />
      )}
    </Buttons>
  );
}
