import { create } from "zustand";
import type { Quest } from "../protocol/types";

/** The quest file as JSON. While it is drawn it may have no start, and an empty plan. */
export type Draft = Omit<Quest, "start"> & Partial<Pick<Quest, "start">>;

export interface Version {
  draft: Draft;
  /** Where the plan's first cell lies on the desk, so that the map stays put as it grows. */
  origin: { x: number; y: number };
}

export interface History {
  past: readonly Version[];
  present: Version;
  future: readonly Version[];
  /** Goes up when another quest takes the draft's place. */
  opened: number;
}

/** The clock of a quest that sets none. */
export const USUAL_HOUR = 19;

const MOST_STEPS = 200;
const CORNER = { x: 0, y: 0 };

export const blankDraft = (rules: string): Draft => ({
  format: 1,
  rules,
  name: { en: "A new quest", ru: "Новое приключение" },
  plan: "",
});

export const useHistory = create<History>(() => ({
  past: [],
  present: { draft: blankDraft("black-plague"), origin: CORNER },
  future: [],
  opened: 0,
}));

/** A selector must return a part of the draft, not a new object. */
export function useDraft(): Draft;
export function useDraft<T>(selector: (draft: Draft) => T): T;
export function useDraft(selector: (draft: Draft) => unknown = (draft) => draft): unknown {
  return useHistory(({ present }) => selector(present.draft));
}

/** For event handlers. */
export const currentDraft = (): Draft => useHistory.getState().present.draft;

let merging: string | undefined;

/** One undo step. Consecutive ones with the same `mergeKey`, such as typing in a field, merge. */
export function advance(next: Version, mergeKey?: string): void {
  const { past, present } = useHistory.getState();
  if (JSON.stringify(next) === JSON.stringify(present)) return;
  const merges = mergeKey !== undefined && mergeKey === merging;
  merging = mergeKey;
  useHistory.setState({
    past: merges ? past : [...past, present].slice(-MOST_STEPS),
    present: next,
    future: [],
  });
}

export function edit(change: (draft: Draft) => Draft, mergeKey?: string): void {
  const { present } = useHistory.getState();
  advance({ ...present, draft: change(present.draft) }, mergeKey);
}

/** An undo step like any other. */
export function replaceDraft(draft: Draft): void {
  advance({ draft, origin: CORNER });
  useHistory.setState(({ opened }) => ({ opened: opened + 1 }));
}

export function undo(): void {
  const { past, present, future } = useHistory.getState();
  const last = past.at(-1);
  merging = undefined;
  if (last)
    useHistory.setState({ past: past.slice(0, -1), present: last, future: [present, ...future] });
}

export function redo(): void {
  const {
    past,
    present,
    future: [next, ...later],
  } = useHistory.getState();
  merging = undefined;
  if (next) useHistory.setState({ past: [...past, present], present: next, future: later });
}
