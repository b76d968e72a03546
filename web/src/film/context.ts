import { createContext, use, useMemo } from "react";
import { useStore } from "zustand";
import { useRoom } from "../connection";
import type { ChronicleEntry } from "../protocol/types";
import { Projector, type Showing } from "./projector";

/** Outside a `Film`, one that is never given anything to show. */
export const ProjectorContext = createContext(new Projector(() => 0));

export const useProjector = (): Projector => use(ProjectorContext);

export function useShowing<T>(select: (showing: Showing) => T): T {
  return useStore(useProjector().store, select);
}

/** Whether the board is still on its way to the real view. */
export const useFilming = (): boolean => useShowing(({ frame }) => frame !== undefined);

/** The chronicle, as far as the film has got. */
export function useShownChronicle(): readonly ChronicleEntry[] {
  const chronicle = useRoom((room) => room.chronicle);
  const shown = useShowing(({ frame, latest }) => (frame && !frame.encore ? latest : undefined));
  return useMemo(
    () =>
      shown
        ? chronicle
            .filter(({ version }) => version <= shown.version)
            .map((e) => (e.version === shown.version ? { ...e, events: [...shown.events] } : e))
        : chronicle,
    [chronicle, shown],
  );
}
