import { create } from "zustand";
import type { Answer, SurvivorId } from "../protocol/types";

/** A Turn being tried out while another plays. Only this browser knows of it. */
export interface Trial {
  who?: SurvivorId;
  /** What each click has played. */
  steps: readonly (readonly Answer[])[];
}

/** The server takes 32 answers in a query, and a preview needs room after these. */
export const MOST_ANSWERS = 20;

export const useTrial = create<Trial>(() => ({ steps: [] }));

/** With nobody, it ends the trial. */
export function tryOut(who?: SurvivorId): void {
  useTrial.setState({ who, steps: [] });
}

export const useTrying = (): boolean => useTrial(({ who }) => who !== undefined);

/** The steps that lie wholly within the first so many answers. */
export function stepsWithin(steps: Trial["steps"], answers: number): Trial["steps"] {
  return steps.filter((_, place) => steps.slice(0, place + 1).flat().length <= answers);
}
