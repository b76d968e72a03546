import { create } from "zustand";
import type { Answer, Ask, Reason } from "../protocol/types";
import type { Place, Swap } from "./arranging";
import type { AttackChoice } from "./attacks";
import type { Target } from "./gesture";

export type Held =
  | { kind: "card"; id: string; who: string; slot: string }
  | { kind: "skill" | "condition" | "companion"; id: string; who: string };

/** Something was pressed that cannot be used now, and the hint says what it is or why. */
export type Notice =
  | { about: "action"; name: string; reason: Reason }
  | { about: "zombies" | "door" | "objective"; id: string };

/** What this player is in the middle of. Others are shown only where it points. */
export interface Selection {
  /** Whose dashboard is shown, when it is not the obvious one. */
  inspected?: string;
  held?: Held;
  picks?: readonly Target[];
  attack?: AttackChoice & { zone: string };
  /** Where a first touch has proposed to move. */
  proposed?: string;
  arranging?: { lifted?: Place; swaps?: readonly Swap[] };
  notice?: Notice;
  /** End Turn was pressed once, with something left to do. */
  ending?: boolean;
  /** What a bot would do, and the version of the game that it was asked about. */
  suggestion?: { answer: Answer; why: string; version: number };
}

export const useSelection = create<Selection>(() => ({}));

/** Begins something new, and drops whatever was half done. */
export function select(selection: Selection = {}): void {
  useSelection.setState(selection, true);
}

export function holdCompanion(id: string, actor: string | undefined): void {
  select({ held: { kind: "companion", id, who: actor ?? id } });
}

export const amend: (change: Selection) => void = useSelection.setState;

/** An attack stays lined up through the questions it raises, so that repeating it is one click. */
export function afterAnswer(
  { attack, inspected }: Selection,
  answer: Answer,
  ask: Ask | undefined,
): Selection {
  if (answer.do === "discard") return { attack, inspected };
  const rushedInto = answer.do === "skill" && answer.path?.at(-1);
  if (rushedInto) return { attack: { zone: rushedInto } };
  return answer.do === "attack" || (ask?.ask !== "action" && answer.do !== "move")
    ? { attack }
    : {};
}

/** The Zone that a line of the chronicle points at. */
export const useSpotlight = create<{ zone?: string }>(() => ({}));
