import { type RefObject, useEffect, useRef } from "react";
import { isOccupied } from "../../keyboard/focus";
import { usePen } from "./hand";

/** Whether it is held down. Over the map it does not scroll the page. */
export function useSpaceBar(): RefObject<boolean> {
  const held = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    function note(event: KeyboardEvent) {
      if (event.code !== "Space") return;
      held.current = event.type === "keydown" && !isOccupied();
      const onButton = document.activeElement?.matches("button, [type=checkbox]");
      if (held.current && usePen.getState().at && !onButton) event.preventDefault();
    }
    addEventListener("keydown", note, listening);
    addEventListener("keyup", note, listening);
    addEventListener("blur", () => Object.assign(held, { current: false }), listening);
    return () => listening.abort();
  }, []);
  return held;
}
