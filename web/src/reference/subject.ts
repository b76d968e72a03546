import { create } from "zustand";
import type { Trouble } from "../connection";
import type { CardId, TraitId, ZombieKind } from "../protocol/types";
import type { TopicId } from "./topics";

/** What a reader wants the rule for. A `skill` may also be a condition. */
export type Subject =
  | { topic: TopicId }
  | { card: CardId }
  | { skill: TraitId }
  | { zombie: ZombieKind }
  | { reason: Trouble };

/** The reference as a dialog: shut, open at its contents, or open at a subject. */
export const useLookUp = create<{ open: boolean; subject?: Subject }>(() => ({ open: false }));

export const lookUp = (subject?: Subject): void => useLookUp.setState({ open: true, subject });

export const shutReference = (): void => useLookUp.setState({ open: false });
