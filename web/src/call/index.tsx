import type { ReactNode } from "react";
import type { SeatId } from "../protocol/types";

/** Keeps the call up from the lobby through each game. */
export function CallProvider({ children }: { children: ReactNode }) {
  return children;
}

/** Join, mute, camera and the call's settings, for a top bar. */
export function CallControls() {
  return null;
}

/** Fills its parent with this seat's video and its marks. Nothing while they are not in the call. */
export function Face(_: { seat: SeatId }) {
  return null;
}

/** Whether `Face` has a picture to show, and so needs room. */
export function useHasVideo(_: SeatId | undefined): boolean {
  return false;
}

export function useSpeaking(_: SeatId | undefined): boolean {
  return false;
}
