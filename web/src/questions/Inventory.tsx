import type { ReactNode } from "react";
import { variables } from "../art";
import { slotsByKind } from "../dashboard/Slot";
import { useContent } from "../i18n/content";
import { useTable } from "../table/context";
import styles from "./panels.module.css";

/** A Survivor's slots in one row, under the names of their kinds. */
export function Inventory({
  who,
  children,
}: {
  who: string;
  children: (slot: string) => ReactNode;
}) {
  const c = useContent();
  return (
    <fieldset className={styles.inventory} aria-label={c.survivor(who).name}>
      {slotsByKind(useTable().box).map(([kind, slots]) => (
        <section key={kind} style={variables({ "--slots": slots.length })}>
          <small>{c.slotKind(kind)}</small>
          <div>{slots.map(children)}</div>
        </section>
      ))}
    </fieldset>
  );
}
