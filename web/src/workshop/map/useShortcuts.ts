import i18next from "i18next";
import { type RefObject, useEffect, useEffectEvent } from "react";
import { isOccupied } from "../../keyboard/focus";
import { toast } from "../../ui";
import { redo, undo } from "../draft";
import { useSpotlight } from "../spotlight";
import {
  blockBox,
  copyBlock,
  deleteBlock,
  dropBlock,
  flipBlock,
  pasteCopy,
  takeBlock,
  turnBlock,
} from "./block";
import { takeTool, useHand, usePen } from "./hand";
import { selectZone } from "./selection";
import { TOOLS, type ToolName } from "./tools";

type Keys = Record<string, (() => void) | undefined>;

export interface Zooming {
  closer: () => void;
  further: () => void;
  whole: () => void;
}

const withBlockTool = (act: () => void) => () => {
  takeTool("block");
  act();
};

const WITH_CONTROL: Keys = {
  KeyA: withBlockTool(takeBlock),
  KeyV: withBlockTool(pasteCopy),
};
const ON_A_BLOCK: Keys = {
  KeyR: turnBlock,
  KeyF: flipBlock,
  Delete: deleteBlock,
  Backspace: deleteBlock,
};
const ON_A_BLOCK_WITH_CONTROL: Keys = {
  KeyC: () => copyBlock() && toast(i18next.t("block.copied", { ns: "workshop-map" })),
  KeyX: () => copyBlock() && deleteBlock(),
};

/** One thing at a time, the most fleeting first. */
function back(): void {
  if (usePen.getState().stroke) usePen.setState({ stroke: undefined });
  else if (blockBox()) dropBlock();
  else if (useHand.getState().tool !== "select") takeTool("select");
  else selectZone(null);
}

/** Undo works anywhere outside a field. The other keys leave off when both focus and pointer are elsewhere. */
export function useShortcuts(
  editor: RefObject<HTMLElement | null>,
  tools: readonly ToolName[],
  { closer, further, whole }: Zooming,
): void {
  function actionFor({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
    const { picking } = useSpotlight.getState();
    if (picking && code === "Escape") return () => picking(null);
    if (isOccupied() || altKey) return undefined;
    const control = ctrlKey || metaKey;
    if (control && code === "KeyZ") return shiftKey ? redo : undo;
    if (control && code === "KeyY") return redo;
    const focused = document.activeElement;
    const elsewhere = focused !== document.body && !editor.current?.contains(focused);
    if (elsewhere && !usePen.getState().at) return undefined;
    const onBlock = blockBox() && (control ? ON_A_BLOCK_WITH_CONTROL : ON_A_BLOCK)[code];
    if (onBlock || control) return onBlock ?? WITH_CONTROL[code];
    const tool = tools.find((name) => code === `Key${TOOLS[name].letter}`);
    const others: Keys = { Escape: back, Equal: closer, Minus: further, Digit0: whole };
    return tool ? () => takeTool(tool) : others[code];
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    const hear = (event: KeyboardEvent) => onKey(event);
    // Captured, so that a dialog is still open when the Escape that closes it is heard.
    addEventListener("keydown", hear, true);
    return () => removeEventListener("keydown", hear, true);
  }, []);
}
