import clsx from "clsx";
import { EquipmentCard } from "../art";
import { useContent } from "../i18n/content";
import type { SurvivorView } from "../protocol/types";
import { useTable } from "./context";
import styles from "./GearGlance.module.css";

/** A Survivor's cards as icons, named while there is room. */
export function GearGlance({
  survivor,
  className,
}: {
  survivor: SurvivorView;
  className?: string;
}) {
  const c = useContent();
  const items = Object.keys(useTable().box.slots).flatMap((slot) => survivor.gear[slot] ?? []);
  const cards = items.length > 4 ? "many" : items.length > 2 ? "some" : "few";
  return (
    <span className={clsx(styles.gear, className)} data-cards={cards}>
      {items.map(({ card, in_use }, place) => (
        <span key={place}>
          <EquipmentCard card={card} size="icon" idle={!in_use} />
          {cards === "few" && <span aria-hidden>{c.card(card).name}</span>}
        </span>
      ))}
    </span>
  );
}
