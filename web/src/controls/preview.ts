import { useEffect } from "react";
import { create } from "zustand";
import { useTrying } from "../advice/trial";
import { useRoom, useRoomActions } from "../connection";
import type { Answer, Attack } from "../protocol/types";
import { pathOf } from "./pointing";
import { type Selection, useSelection } from "./selection";
import { useControls } from "./useControls";

/** A pointer that only crosses a Zone asks the server nothing. */
const LINGER_MS = 160;

/** The Zone under the mouse or the keyboard's focus, and the one that it has stayed on. */
export const useHover = create<{ over?: string; lingering?: string }>(() => ({}));
let timer: ReturnType<typeof setTimeout> | undefined;

export function hover(over: string | undefined): void {
  clearTimeout(timer);
  useHover.setState({ over });
  timer = setTimeout(() => useHover.setState({ lingering: over }), LINGER_MS);
}

/** What the player is lining up, and has not yet played. */
export interface Preview {
  /** The Zones walked through, or shot at. */
  path: string[];
  moves?: Answer[];
  attack?: Attack;
}

export function usePreview(): Preview | undefined {
  const { actor, attack, steps } = useControls();
  const lingering = useHover((hovering) => hovering.lingering);
  const zone = useSelection(({ proposed }) => proposed) ?? lingering;
  if (attack) {
    const { at, also_at } = attack.answer;
    return { path: also_at ? [at, also_at] : [at], attack: attack.answer };
  }
  const step = steps.find(({ target }) => target.kind === "zone" && target.id === zone);
  const path = actor && step ? pathOf(step) : [];
  return step && path.length > 0
    ? { path, moves: [step.offer.answer, ...(step.onward ?? [])] }
    : undefined;
}

/** Shows the table what the acting player is lining up. */
export function useLineUp(): void {
  const { lineUp } = useRoomActions();
  const preview = usePreview();
  const real = !useTrying();
  const zones = real ? preview?.path.join(" ") : undefined;
  const tone = preview?.attack ? "shot" : "move";
  const version = useRoom((room) => room.version);
  const lining = zones !== undefined;
  // Each new version clears it for the others, so it is told again.
  useEffect(() => {
    if (zones) lineUp({ zones: zones.split(" "), tone });
  }, [zones, tone, version, lineUp]);
  useEffect(() => (lining ? () => lineUp(undefined) : undefined), [lining, lineUp]);
}

/** The suggestion that was asked for, for as long as it is about the game as it stands. */
export function useSuggestion(): Selection["suggestion"] {
  const suggestion = useSelection((selection) => selection.suggestion);
  const version = useRoom((room) => room.version);
  return suggestion?.version === version ? suggestion : undefined;
}
