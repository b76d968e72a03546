import { useEffect } from "react";

const FIELDS = 'input:not([type="checkbox"], [type="radio"]), textarea, select';

/** The player is typing, or in a dialog. */
export function isOccupied(): boolean {
  return Boolean(document.activeElement?.matches(FIELDS) || document.querySelector("[data-modal]"));
}

/** Makes an element a part of the screen that takes the focus when one of its controls goes. */
export const region = (name: string) => ({ "data-region": name, tabIndex: -1 });

const isUsable = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");

/**
 * Controls come and go with every input. When the focused one does, the focus falls to its region,
 * and if that has gone too, to wherever it was before.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    /** The latest first, and one for each region. */
    let trail: { control: HTMLElement; within: HTMLElement | null }[] = [];

    function note({ target }: FocusEvent) {
      if (!(target instanceof HTMLElement)) return;
      const within = target.closest<HTMLElement>("[data-region]");
      const others = trail.filter((stop) => stop.within !== within && stop.within?.isConnected);
      trail = [{ control: target, within }, ...others];
    }

    function mend() {
      const [last] = trail;
      if (!last || isUsable(last.control) || isOccupied()) return;
      if (![document.body, last.control].some((lost) => lost === document.activeElement)) return;
      const home = document.querySelector<HTMLElement>('[data-region="board"]');
      [...trail.flatMap(({ control, within }) => [control, within]), home]
        .find((place) => place && isUsable(place))
        ?.focus({ preventScroll: true });
    }

    const observer = new MutationObserver(mend);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", note);
    };
  }, []);
}
