import { createContext, use } from "react";
import type { Answer, Aside, Box, Horde, Prompt, SeatView, View } from "../protocol/types";

export interface Player extends SeatView {
  present: boolean;
  me: boolean;
}

/** The running game, from one seat. */
export interface TableState {
  view: View;
  box: Box;
  /** Who plays this Survivor now. */
  playerOf: (who: string) => Player | undefined;
  /** Who is waited for. */
  asked?: Player;
  /** Only while this seat is asked. */
  prompt?: Prompt;
  /** The Zombies that attacked last. */
  biters?: Horde;
  asides: readonly Aside[];
  canUndo: boolean;
  play: (answer: Answer, further?: Answer[]) => void;
  undo: () => void;
}

export const TableContext = createContext<TableState | undefined>(undefined);

export function useTable(): TableState {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableContext above it");
  return table;
}
