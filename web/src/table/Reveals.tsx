import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Icon, Portrait, variables, ZombieToken } from "../art";
import { useRoomActions } from "../connection";
import { levelColor } from "../dashboard/levels";
import { useContent } from "../i18n/content";
import type { Event, Rolled, ZombieCardDrawn } from "../protocol/types";
import { useTable } from "./context";
import { Dice } from "./Dice";
import styles from "./Reveals.module.css";
import { zoneNumber } from "./words";

const SHOWN = ["rolled", "zombie-card-drawn", "healed", "night-changed"] as const;
type Shown = Extract<Event, { event: (typeof SHOWN)[number] }>;

function isShown(event: Event): event is Shown {
  return SHOWN.some((tag) => tag === event.event);
}

function Roll({ roll: { who, purpose, dice, needs, all_out } }: { roll: Rolled }) {
  const { t } = useTranslation("table");
  return (
    <div className={styles.roll}>
      <Portrait who={who} size={34} />
      <Dice dice={dice} size={32} tumble allOut={all_out} />
      <small>{t(`reveal.${all_out ? "all-out" : purpose}`, { needs })}</small>
    </div>
  );
}

function ZombieCard({ drawn, order }: { drawn: ZombieCardDrawn; order: number }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { view } = useTable();
  const { effect, kind, count, level, zone } = drawn;
  const zombies = kind && c.zombies(kind, count ?? 1);
  return (
    <div
      className={styles.card}
      style={variables({ "--tint": levelColor(level), "--order": order })}
    >
      <small>{t("reveal.zone", { zone: zoneNumber(view, zone) })}</small>
      {kind ? <ZombieToken kind={kind} size={30} /> : <Icon name="spawn" />}
      <b>{effect === "spawn" ? zombies : t(`reveal.${effect}`, { zombies })}</b>
    </div>
  );
}

function Reveal({ event, order }: { event: Shown; order: number }) {
  const { t } = useTranslation("table");
  switch (event.event) {
    case "rolled":
      return <Roll roll={event} />;
    case "zombie-card-drawn":
      return <ZombieCard drawn={event} order={order} />;
    case "healed":
      return (
        <div className={styles.roll}>
          <Portrait who={event.who} size={26} /> +{event.wounds} <Icon name="heart" />
        </div>
      );
    case "night-changed":
      return (
        <div className={styles.roll} data-hour>
          <Icon name={event.night ? "night" : "day"} />{" "}
          {t(event.night ? "reveal.dusk" : "reveal.dawn")}
        </div>
      );
  }
}

/** The dice, Zombie cards and quiet changes of the latest input, for a moment. The chronicle keeps them. */
export function Reveals() {
  const { onEvents } = useRoomActions();
  const [batch, setBatch] = useState<{ id: number; shown: Shown[] }>({
    id: 0,
    shown: [],
  });
  useEffect(
    () =>
      onEvents((events) => {
        const shown = events.filter(isShown);
        if (shown.length > 0) setBatch(({ id }) => ({ id: id + 1, shown }));
      }),
    [onEvents],
  );
  return (
    <div
      key={batch.id}
      aria-hidden
      data-reveals
      onAnimationEnd={({ target, currentTarget }) =>
        target === currentTarget && setBatch({ ...batch, shown: [] })
      }
      className={styles.reveals}
      style={variables({ "--count": batch.shown.length })}
    >
      {batch.shown.map((event, order) => (
        <Reveal key={order} event={event} order={order} />
      ))}
    </div>
  );
}
