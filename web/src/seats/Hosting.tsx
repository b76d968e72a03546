import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import { Buttons, Offer } from "./Offer";
import type { Seat } from "./roster";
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
  const [removing, setRemoving] = useState(false);
  const remove = () => send({ op: "remove", seat: over.id });

  // The lock comes first, or there would be a moment in which to walk back in.
  async function lockOut() {
    if (await send({ op: "configure", settings: { ...room.settings, locked: true } })) remove();
  }

  if (removing) {
    const inherits = room.status !== "lobby" && Object.values(room.lobby.claims).includes(over.id);
    return (
      <Offer
        title={t("remove.sure", { name: over.label })}
        hint={inherits ? t("remove.inherit") : undefined}
      >
        <Button size="small" autoFocus onClick={() => setRemoving(false)}>
          {t("cancel")}
        </Button>
        <Button tone="red" size="small" onClick={remove}>
          {t("remove.yes")}
        </Button>
        {!room.settings.locked && (
          <Button tone="red" size="small" onClick={lockOut}>
            {t("remove.andLock")}
          </Button>
        )}
      </Offer>
    );
  }
  return (
    <Buttons>
      {over.role === "player" && (
        <Button size="small" onClick={() => send({ op: "pass-host", seat: over.id })}>
          {t("host.pass")}
        </Button>
      )}
      <Button size="small" onClick={over.role === "bot" ? remove : () => setRemoving(true)}>
        {t("remove.open")}
      </Button>
    </Buttons>
  );
}
