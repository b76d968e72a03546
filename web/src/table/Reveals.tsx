import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Icon, Portrait, variables, ZombieToken } from "../art";
import { useRoomActions } from "../connection";
import { levelColor } from "../dashboard/levels";
import { useContent } from "../i18n/content";
import type { Rolled, ZombieCardDrawn } from "../protocol/types";
import { useTable } from "./context";
import { Dice } from "./Dice";
import styles from "./Reveals.module.css";
import { zoneNumber } from "./words";

function Roll({ roll: { who, purpose, dice, needs } }: { roll: Rolled }) {
  const { t } = useTranslation("table");
  return (
    <div className={styles.roll}>
      <Portrait who={who} size={34} />
      <Dice dice={dice} size={36} tumble />
      <small>{t(`reveal.${purpose}`, { needs })}</small>
    </div>
  );
}

function ZombieCard({ drawn, order }: { drawn: ZombieCardDrawn; order: number }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { view } = useTable();
  const { effect, kind, count, level, zone } = drawn;
  return (
    <div
      className={styles.card}
      style={variables({ "--tint": levelColor(level), "--order": order })}
    >
      <small>{t("reveal.zone", { zone: zoneNumber(view, zone) })}</small>
      {kind ? <ZombieToken kind={kind} size={30} /> : <Icon name="spawn" />}
      <b>{effect === "spawn" ? c.zombies(kind ?? "", count ?? 0) : t(`reveal.${effect}`)}</b>
    </div>
  );
}

/** The dice and Zombie cards of the latest input, for a moment. The chronicle keeps them. */
export function Reveals() {
  const { onEvents } = useRoomActions();
  const [batch, setBatch] = useState<{ id: number; shown: (Rolled | ZombieCardDrawn)[] }>({
    id: 0,
    shown: [],
  });
  useEffect(
    () =>
      onEvents((events) => {
        const shown = events.filter(
          (event) => event.event === "rolled" || event.event === "zombie-card-drawn",
        );
        if (shown.length > 0) setBatch(({ id }) => ({ id: id + 1, shown }));
      }),
    [onEvents],
  );
  useEffect(() => {
    // Whoever reaches for the board has seen enough.
    const dismiss = () => setBatch(({ id }) => ({ id, shown: [] }));
    addEventListener("pointerdown", dismiss);
    return () => removeEventListener("pointerdown", dismiss);
  }, []);
  return (
    <div
      key={batch.id}
      aria-hidden
      data-reveals
      className={styles.reveals}
      style={variables({ "--count": batch.shown.length })}
    >
      {batch.shown.map((event, order) =>
        event.event === "rolled" ? (
          <Roll key={order} roll={event} />
        ) : (
          <ZombieCard key={order} drawn={event} order={order} />
        ),
      )}
    </div>
  );
}
