import clsx from "clsx";
import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { EquipmentCard } from "../art";
import type { Place } from "../controls/arranging";
import { weaponWords } from "../controls/labels";
import { useContent } from "../i18n/content";
import type { Box, ItemView, SlotKind } from "../protocol/types";
import { useTable } from "../table/context";
import styles from "./Slot.module.css";
import { type Drag, useDrag } from "./useDrag";

const KINDS: readonly SlotKind[] = ["hand", "body", "backpack"];

export function slotsByKind(box: Box): [SlotKind, string[]][] {
  return KINDS.flatMap((kind) => {
    const slots = Object.keys(box.slots).filter((slot) => box.slots[slot] === kind);
    return slots.length > 0 ? [[kind, slots]] : [];
  });
}

interface Props extends Omit<ComponentProps<"button">, "slot"> {
  place: Place;
  item: ItemView | undefined;
  size: "icon" | "row" | "fill";
  /** A card can be put here. */
  open?: boolean;
  /** Names the card under its icon. */
  captioned?: boolean;
  drag?: Drag;
}

/** One of a Survivor's eight slots, as a button. */
export function Slot({
  place: { who, slot },
  item,
  size,
  open,
  captioned,
  drag,
  className,
  ...button
}: Props) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { view, box } = useTable();
  const printed = item && box.equipment[item.card];
  const figures = size === "row" && weaponWords(printed, "brief");
  return (
    <button
      type="button"
      className={clsx(
        styles.slot,
        styles[size],
        !item && styles.vacant,
        figures && styles.weapon,
        open && styles.open,
        className,
      )}
      data-who={who}
      data-slot={slot}
      data-vacant={!item || undefined}
      title={item && c.card(item.card).name}
      {...useDrag(item && drag)}
      {...button}
    >
      <span className="visually-hidden">
        {item ? c.slot(slot) : t("vacant", { slot: c.slot(slot) })}
      </span>
      {item ? (
        <EquipmentCard
          card={item.card}
          // A starting copy makes no keep roll.
          equipment={item.starting && printed ? { ...printed, keep: 0 } : printed}
          size={figures ? "icon" : size}
          empty={item.empty}
          lit={item.lit}
          allOut={view.modes.includes("all-out")}
          idle={!item.in_use}
        />
      ) : (
        <span aria-hidden>
          {size === "icon" || box.slots[slot] === "backpack" ? "+" : c.slot(slot)}
        </span>
      )}
      {item && (figures || captioned) && (
        <span className={styles.caption}>
          <b aria-hidden>{c.card(item.card).name}</b>
          {figures}
        </span>
      )}
    </button>
  );
}
