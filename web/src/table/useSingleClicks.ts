import { useEffect } from "react";

/** Counters, and the Zone that a first touch has proposed. */
const REPEATABLE = "[data-stepper], [data-taker], [data-zone][data-selected]";

/** The second half of a double click would act again, or answer what the first half brought up. */
export function useSingleClicks(): void {
  useEffect(() => {
    function onClick(event: MouseEvent) {
      const meant = event.target instanceof Element && event.target.closest(REPEATABLE);
      if (event.detail < 2 || meant) return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}
