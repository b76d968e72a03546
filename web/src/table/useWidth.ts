import { useSyncExternalStore } from "react";

function subscribe(changed: () => void): () => void {
  addEventListener("resize", changed);
  return () => removeEventListener("resize", changed);
}

export function useNarrowerThan(width: number): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(`(max-width: ${width - 1}px)`).matches,
    () => false,
  );
}

/** Below this width the style sheets change to one column. */
export function usePhone(): boolean {
  return useNarrowerThan(900);
}
