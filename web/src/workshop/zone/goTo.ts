import { selectZone } from "../map/selection";
import type { ZoneId } from "../spotlight";

/** Selects from within the form. The button pressed goes with its Zone, so the focus is moved on. */
export function goTo(zone: ZoneId | null): void {
  selectZone(zone);
  requestAnimationFrame(() => document.querySelector<HTMLElement>("[data-zone-top]")?.focus());
}
