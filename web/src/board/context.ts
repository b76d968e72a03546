import { createContext, use } from "react";
import type { Floorplan } from "./geometry/floorplan";
import type { Piece } from "./geometry/layout";

/** Where things are, in board units, for whatever is drawn on the board from outside it. */
interface Laid {
  plan: Floorplan;
  pieces: Piece[];
}

export const BoardContext = createContext<Laid | undefined>(undefined);

export function useBoard(): Laid {
  const laid = use(BoardContext);
  if (!laid) throw new Error("useBoard belongs among a Board's children");
  return laid;
}
