import { useEffect } from "react";
import { create } from "zustand";
import { recall, remember } from "../app/storage";
import { isOccupied } from "./focus";
import { SHORTCUTS, type Shortcut, shortcutFor } from "./shortcuts";

/** Single letters get in the way of dictation, so they can be switched off. */
export const useLetters = create(() => ({ on: recall("letters") !== false }));
useLetters.subscribe(({ on }) => remember("letters", on));

const ALWAYS: Shortcut[] = [SHORTCUTS.turn.back, SHORTCUTS.table.keys];

export function useShortcuts(): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (isOccupied()) return;
      // Enter, held down, would go on to press whatever its first press brought up.
      if (event.repeat && event.key === "Enter") return event.preventDefault();
      const shortcut = shortcutFor(event);
      if (!shortcut?.run || event.repeat) return;
      if (!useLetters.getState().on && !ALWAYS.includes(shortcut)) return;
      // Escape is also for whatever popover is open.
      if (shortcut !== SHORTCUTS.turn.back) event.preventDefault();
      shortcut.run(event);
    }
    // Captured, so that a dialog is still open when the Escape that closes it is heard.
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
}
