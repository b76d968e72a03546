/** The tool in hand, and what a finished stroke does with it. */

import { create } from "zustand";
import type { Vocabulary } from "../../protocol/types";
import { openTab, useSpotlight } from "../spotlight";
import { dropBlock, strokeBlock } from "./block";
import { changeMap } from "./editing";
import type { XY } from "./model/grid";
import type { ZoneId } from "./model/plan";
import type { Scene } from "./scene";
import { selectZone } from "./selection";
import { TOOLS, type ToolName, targetOf, toolsFor } from "./tools";

interface Hand {
  tool: ToolName;
  /** Each tool remembers its own. */
  choices: Partial<Record<ToolName, string>>;
  /** For those who have no right button. */
  removing: boolean;
  /** The Zone whose lines of sight are shown. */
  lookout?: ZoneId;
}

export const useHand = create<Hand>(() => ({ tool: "street", choices: {}, removing: false }));

export function takeTool(tool: ToolName): void {
  useSpotlight.getState().picking?.(null);
  if (tool !== "block") dropBlock();
  useHand.setState({ tool, removing: false, lookout: undefined });
}

export const choose = (choice: string): void =>
  useHand.setState(({ tool, choices }) => ({
    choices: { ...choices, [tool]: choice },
    removing: false,
  }));

export interface Grip {
  tool: ToolName;
  choice: string;
  removing: boolean;
}

/** What is in hand, so far as this box allows. While a form waits for a Zone, any tool selects. */
export function useGrip(box: Vocabulary): Grip {
  const hand = useHand();
  const picking = useSpotlight(({ picking }) => picking !== null);
  const tool = !picking && toolsFor(box).includes(hand.tool) ? hand.tool : "select";
  const offered = TOOLS[tool].choices?.(box) ?? [];
  const choice = offered.find((each) => each === hand.choices[tool]) ?? offered[0] ?? "";
  return { tool, choice, removing: hand.removing };
}

export function finishStroke(scene: Scene, { tool, choice, removing }: Grip, points: XY[]): void {
  const target = targetOf(scene, tool, choice, points);
  const { picking } = useSpotlight.getState();
  const act = TOOLS[tool][removing ? "remove" : "apply"];
  if (picking) {
    if (target.zone) picking(target.zone);
  } else if (act) changeMap((sketch) => act(sketch, target, choice));
  else if (tool === "block") strokeBlock(points);
  else if (tool === "sight") useHand.setState({ lookout: target.zone });
  else if (tool === "select") {
    selectZone(target.zone ?? null);
    if (target.zone) openTab("zone");
  }
}

/** Under the pointer or the keyboard's cursor, in cells with fractions. */
export const usePen = create<{ at?: XY; stroke?: XY[]; byKeys?: boolean }>(() => ({}));
