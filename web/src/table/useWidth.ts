import { useSyncExternalStore } from "react";

function subscribe(changed: () => void): () => void {
  addEventListener("resize", changed);
  return () => removeEventListener("resize", changed);
}

function useMedia(query: string): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

export function useNarrowerThan(width: number): boolean {
  return useMedia(`(max-width: ${width - 1}px)`);
}

/** Upright or sideways. The style sheets change to the compact table by the same query. */
export function usePhone(): boolean {
  return useMedia("(max-width: 899px), (max-height: 499px)");
}

export function useSideways(): boolean {
  return useMedia("(max-height: 499px)");
}

/** Too low for the goals to have a panel, and wide enough for the top bar to spell them out. */
export function useLaptop(): boolean {
  return useMedia("(min-width: 900px) and (500px <= height < 1000px)");
}
