import type { ReactNode } from "react";
import { useDraft } from "../draft";
import { pointers, zoneOption } from "../forms/fields";
import { type ZoneId, zonesOf } from "../spotlight";
import { goTo } from "./goTo";
import styles from "./zone.module.css";

/** Lights a Zone on the map, and goes to its fields. */
export function ZoneLink({ zone, picture }: { zone: ZoneId; picture?: ReactNode }) {
  const option = zoneOption(zonesOf(useDraft()))(zone);
  return (
    <button
      type="button"
      className={styles.link}
      {...pointers(option.onPoint)}
      onClick={() => {
        option.onPoint?.(false);
        goTo(zone);
      }}
    >
      {picture ?? option.picture} {option.name}
    </button>
  );
}
