import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Die, EquipmentCard, Icon, Portrait, variables, ZombieToken } from "../art";
import { useRoomActions } from "../connection";
import { levelColor } from "../dashboard/levels";
import { useContent } from "../i18n/content";
import type { Event, KeepRolled, Rolled, ZombieCardDrawn } from "../protocol/types";
import { useTable } from "./context";
import { Dice } from "./Dice";
import styles from "./Reveals.module.css";
import { zoneNumber } from "./words";

type Shown = Rolled | KeepRolled | ZombieCardDrawn;

function isShown(event: Event): event is Shown {
  return ["rolled", "keep-rolled", "zombie-card-drawn"].includes(event.event);
}

/** How long these take to show. */
function beats(shown: Shown[]): number {
  return shown.reduce(
    (sum, event) => sum + (event.event === "keep-rolled" ? event.dice.length + 1 : 1),
    0,
  );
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

/** Each die waits for the one before, and the verdict for the last. */
function KeepRoll({ roll: { card, dice, kept }, after }: { roll: KeepRolled; after: number }) {
  const { t } = useTranslation("table");
  const beat = (die: number) => variables({ "--beat": after + die });
  return (
    <div className={styles.keep}>
      <EquipmentCard card={card} size="icon" />
      {dice.map((die, place) => (
        <span key={place} style={beat(place)}>
          <Die {...die} size={22} />
        </span>
      ))}
      <b style={beat(dice.length)} data-kept={kept}>
        {t(kept ? "reveal.kept" : "reveal.lost")}
      </b>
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

/** The dice and Zombie cards of the latest input, for a moment. The chronicle keeps them. */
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
      style={variables({ "--count": beats(batch.shown) })}
    >
      {batch.shown.map((event, order) => {
        if (event.event === "rolled") return <Roll key={order} roll={event} />;
        if (event.event === "zombie-card-drawn")
          return <ZombieCard key={order} drawn={event} order={order} />;
        return <KeepRoll key={order} roll={event} after={beats(batch.shown.slice(0, order))} />;
      })}
    </div>
  );
}
