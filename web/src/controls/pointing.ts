import type { Move, Offer, Prompt, View } from "../protocol/types";
import { type Gesture, gestureOf, same, type Target, type Tool } from "./gesture";

/** Something that can be pointed at next. */
export interface Step {
  target: Target;
  /** The most suggested offer that this leads to. */
  offer: Offer;
  /** More Moves, that the same click makes. The offer's cost covers them. */
  onward?: Move[];
  /** Nothing is left to point at afterwards, so pointing gives the answer. */
  last: boolean;
}

export interface Pointing {
  steps: Step[];
  /** Offers that need no more pointing. */
  ready: Offer[];
}

/** Undefined if the picks stray from the gesture. */
function remaining({ targets, anyOrder }: Gesture, picks: readonly Target[]): Target[] | undefined {
  if (picks.length === 0) return targets;
  const left = targets.filter((target) => !picks.some((pick) => same(pick, target)));
  const fits =
    (anyOrder || same(targets[0], picks[0])) && left.length === targets.length - picks.length;
  return fits ? left : undefined;
}

/** What a player who holds `tool`, and has pointed at `picks`, can do next. */
export function pointing(
  view: View,
  prompt: Prompt | undefined,
  tool?: Tool,
  picks: readonly Target[] = [],
): Pointing {
  const steps: Step[] = [];
  const ready: Offer[] = [];
  for (const offer of prompt?.offers ?? []) {
    const gesture = gestureOf(offer.answer, view);
    if (!gesture || !(tool ? same(tool, gesture.tool) : gesture.bare)) continue;
    const left = remaining(gesture, picks);
    if (!left) continue;
    if (left.length === 0) ready.push(offer);
    const last = left.length === 1;
    for (const target of picks.length || gesture.anyOrder ? left : left.slice(0, 1)) {
      const known = steps.find((step) => same(step.target, target));
      if (known) known.last &&= last;
      else steps.push({ target, offer, last });
    }
  }
  return { steps: tool ? steps : [...steps, ...farSteps(prompt)], ready };
}

function farSteps(prompt: Prompt | undefined): Step[] {
  return (prompt?.routes ?? []).flatMap(({ moves, cost }) => {
    const [answer, ...onward] = moves.map((path): Move => ({ do: "move", path }));
    const id = moves.flat().at(-1);
    return answer && id
      ? [{ target: { kind: "zone", id }, offer: { answer, cost }, onward, last: true } as const]
      : [];
  });
}

/** The Zones that a step takes its Survivor through. */
export function pathOf({ offer: { answer }, onward = [] }: Step): string[] {
  return [answer, ...onward].flatMap((each) => ("path" in each && each.path) || []);
}

/** Whether picking this up would lead anywhere. */
export function isUsable(tool: Tool, view: View, prompt: Prompt | undefined): boolean {
  const { steps, ready } = pointing(view, prompt, tool);
  return steps.length + ready.length > 0;
}
