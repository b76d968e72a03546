import { useState } from "react";
import { useTranslation } from "react-i18next";
import Knapsack from "~icons/game-icons/knapsack";
import { canSwap, type Place, samePlace } from "../controls/arranging";
import { select } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useContent } from "../i18n/content";
import { useTable } from "../table/context";
import { useNarrowerThan } from "../table/useWidth";
import { Section } from "../ui";
import styles from "./Gear.module.css";
import { Slot, slotsByKind } from "./Slot";
import type { Drag } from "./useDrag";

function GearSlot({
  who,
  slot,
  size,
}: {
  who: string;
  slot: string;
  size: "icon" | "row" | "fill";
}) {
  const { view, box, prompt } = useTable();
  const { actor, held } = useControls();
  const place = { who, slot };
  const item = view.survivors[who]?.gear[slot];
  const lifted = held?.kind === "card" ? { who: held.who, slot: held.slot } : undefined;
  const picked = samePlace(lifted, place);
  const movable = who === actor && prompt?.arranging !== undefined;
  const goes = (from: Place, to: Place) =>
    movable && from.who === to.who && canSwap(view, box, [], [from, to]);
  // One Action moves any number of cards, so the first move only begins a draft.
  const move = (from: Place, to: Place) => select({ arranging: { swaps: [[from, to]] } });
  const open = lifted !== undefined && !item && goes(lifted, place);

  function press() {
    if (open) return move(lifted, place);
    const card = item && !picked ? ({ kind: "card", id: item.card, ...place } as const) : undefined;
    select({ inspected: who, held: card });
  }

  const drag: Drag = { onDrop: (to) => to && goes(place, to) && move(place, to) };
  return (
    <Slot
      place={place}
      item={item}
      size={size}
      open={open}
      drag={movable ? drag : undefined}
      disabled={!item && !open}
      aria-pressed={item && picked}
      onClick={press}
    />
  );
}

/** More cards than this in the Backpack would be too small to read whole. */
const ROOMY = 3;

export function Gear({ who }: { who: string }) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { view, box } = useTable();
  const narrow = useNarrowerThan(1200);
  return (
    <div className={styles.gear} data-coach="gear">
      {slotsByKind(box).map(([kind, slots]) => {
        const used = slots.filter((slot) => view.survivors[who]?.gear[slot]).length;
        const pack = kind === "backpack";
        const size = pack && narrow ? "icon" : used > ROOMY ? "row" : "fill";
        return (
          <Section
            key={kind}
            className={styles[kind]}
            title={pack ? t("backpack", { used, of: slots.length }) : c.slotKind(kind)}
          >
            <div className={styles[size]}>
              {slots.map((slot) => (
                <GearSlot key={slot} who={who} slot={slot} size={size} />
              ))}
            </div>
          </Section>
        );
      })}
    </div>
  );
}

/** For a phone: what is held and worn, or at a tap every slot, in one row. */
export function PocketGear({ who }: { who: string }) {
  const { t } = useTranslation("dashboard");
  const { view, box } = useTable();
  const lifted = useControls().held?.kind === "card";
  const [open, setOpen] = useState(false);
  const slots = Object.keys(box.slots);
  const gear = view.survivors[who]?.gear ?? {};
  const pack = slots.filter((slot) => box.slots[slot] === "backpack");
  const hand = (slot: string) => box.slots[slot] === "hand";
  const worn = slots.filter((slot) => hand(slot) || (gear[slot] && !pack.includes(slot)));
  const used = pack.filter((slot) => gear[slot]).length;
  return (
    <div className={styles.pocket} data-coach="gear" data-lifted={lifted || undefined}>
      {(open ? slots : worn).map((slot) => (
        <GearSlot key={slot} who={who} slot={slot} size={open || !hand(slot) ? "icon" : "row"} />
      ))}
      <button
        type="button"
        className={styles.toggle}
        data-do="pack"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Knapsack aria-hidden />
        <span className="visually-hidden">{t("pack")}</span>
        <small>{t("share", { used, of: pack.length })}</small>
      </button>
    </div>
  );
}
