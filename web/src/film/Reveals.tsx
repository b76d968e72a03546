import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Icon, Portrait, ZombieCard } from "../art";
import type { Event, Rolled } from "../protocol/types";
import { useTable } from "../table/context";
import { RolledDice } from "../table/RolledDice";
import { zoneNumber } from "../table/words";
import { useShowing } from "./context";
import styles from "./Reveals.module.css";

/** Older rolls make way, so that a long fight does not cover the board. */
const MOST_ROLLS = 3;

function Roll({ roll }: { roll: Rolled }) {
  const { who, purpose, needs, all_out } = roll;
  const { t } = useTranslation("film");
  return (
    <div className={styles.roll}>
      <Portrait who={who} size={30} />
      <RolledDice roll={roll} size={32} />
      <small>{t(`roll.${all_out ? "all-out" : purpose}`, { needs })}</small>
    </div>
  );
}

function Reveal({ event }: { event: Event }) {
  const { t } = useTranslation("film");
  const { view } = useTable();
  if (event.event === "rolled") return <Roll roll={event} />;
  if (event.event === "zombie-card-drawn") {
    return (
      <ZombieCard drawn={event} className={styles.card}>
        {t("zone", { zone: zoneNumber(view, event.zone) })}
      </ZombieCard>
    );
  }
  return (
    event.event === "night-changed" && (
      <div className={styles.roll}>
        <Icon name={event.night ? "night" : "day"} />
        {t(event.night ? "caption.dusk" : "caption.dawn")}
      </div>
    )
  );
}

/** The latest dice, for a moment. With the film off, also what it would have shown in turn. */
export function Reveals() {
  const latest = useShowing((showing) => showing.latest);
  const unfilmed = useShowing(({ moment }) => moment?.events === latest?.events);
  const horde = useShowing(({ frame }) => frame?.horde);
  const events = latest?.events ?? [];
  const rolls = events.filter(({ event }) => event === "rolled").slice(-MOST_ROLLS);
  const fresh = events.flatMap((event, place) => {
    const missed = event.event === "zombie-card-drawn" || event.event === "night-changed";
    const key = `${latest?.version} ${place}`;
    return rolls.includes(event) || (unfilmed && missed) ? [{ event, key }] : [];
  });
  // They outlast an input that shows none of its own, but not an undo or the horde's cards.
  const [shown, setShown] = useState(fresh);
  const giveWay = fresh.length > 0 || !latest || horde;
  if (giveWay && fresh.at(-1)?.key !== shown.at(-1)?.key) setShown(fresh);
  return (
    <div data-reveals className={styles.reveals}>
      {shown.map(({ event, key }) => (
        <Reveal key={key} event={event} />
      ))}
    </div>
  );
}
