/** The Survivors that the quest on the page brings, besides those of the box. */

import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { OwnSurvivorView, SurvivorId } from "../protocol/types";

type Cast = Readonly<Record<SurvivorId, OwnSurvivorView>>;

export const useCast = create<{ cast?: Cast }>(() => ({}));

export function introduce(cast: Cast | undefined): void {
  useCast.setState({ cast });
}

export function ownSurvivor(id: SurvivorId): OwnSurvivorView | undefined {
  const { cast } = useCast.getState();
  return cast && Object.hasOwn(cast, id) ? cast[id] : undefined;
}

/** Has these named and drawn while the caller is shown. Tells whether that is so yet. */
export function useOwnSurvivors(own: Cast | undefined): boolean {
  // By content, since each view that arrives may hold a new copy.
  const wanted = JSON.stringify(own);
  useLayoutEffect(() => {
    introduce(wanted ? JSON.parse(wanted) : undefined);
    return () => introduce(undefined);
  }, [wanted]);
  return useCast(({ cast }) => JSON.stringify(cast)) === wanted;
}
