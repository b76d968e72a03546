import type { View } from "../protocol/types";
import { useTable } from "../table/context";
import { attacksAt, chosenAttack } from "./attacks";
import type { Tool } from "./gesture";
import { pointing } from "./pointing";
import { type Held, useSelection } from "./selection";

function stillHas({ survivors }: View, held: Held): boolean {
  return held.kind !== "card" || survivors[held.who]?.gear[held.slot]?.card === held.id;
}

/** The selection, read against the game as it now stands: what has gone stale is left out. */
export function useControls() {
  const { view, prompt } = useTable();
  const selection = useSelection();
  const { picks = [] } = selection;
  const actor = prompt && view.question?.ask === "action" ? view.question.who : undefined;
  const held = selection.held && stillHas(view, selection.held) ? selection.held : undefined;
  const tool: Tool | undefined =
    held && held.who === actor && held.kind !== "condition"
      ? { kind: held.kind, id: held.id }
      : undefined;
  const aimed = tool && pointing(view, prompt, tool, picks);
  const aiming = aimed !== undefined && (aimed.steps.length > 0 || picks.length > 0);
  const arranging = prompt?.arranging && selection.arranging;
  return {
    actor,
    held,
    picks,
    arranging,
    /** The board shows the targets of what is held, in place of the usual ones. */
    aiming,
    steps: arranging ? [] : (aiming ? aimed : pointing(view, prompt)).steps,
    ready: aimed?.ready ?? [],
    attack:
      selection.attack && view.zombies[selection.attack.zone]
        ? chosenAttack(attacksAt(prompt, selection.attack.zone), selection.attack)
        : undefined,
  };
}
