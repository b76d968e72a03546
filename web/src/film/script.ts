/** Cuts what one input led to into beats. */

import type { Moment } from "../board";
import type { Event, Moved, View } from "../protocol/types";
import { advance } from "./position";

export interface Beat extends Moment {
  view: View;
  /** How many of the input's events are known by now. */
  told: number;
}

/** How long each event is dwelt on at the normal pace, in milliseconds. */
const LENGTHS: Partial<Record<Event["event"], number>> = {
  "round-began": 700,
  "night-changed": 1500,
  moved: 240,
  attacked: 160,
  rolled: 720,
  killed: 260,
  "door-opened": 380,
  "fire-burned": 900,
  "objective-taken": 400,
  "zombies-attacked": 650,
  wounded: 650,
  died: 1300,
  "zombies-moved": 950,
  "zombie-card-drawn": 750,
  spawned: 450,
  "extra-activation": 800,
  "spawn-changed": 600,
  "zombie-fled": 1400,
};
const TITLE_MS = 600;
/** The halt that tells one wave of a march from the next. */
const HALT_MS = 300;
/** However much happens, an input's film is hurried into this. */
const LONGEST_MS = 14_000;

function lengthOf(event: Event): number {
  if (event.event === "phase-began") return event.phase === "activation" ? TITLE_MS : 0;
  return LENGTHS[event.event] ?? 0;
}

/** Every group bites at once, and then every Wound is felt, unless something comes between. */
function bitesTogether(events: readonly Event[]): Event[] {
  const runs: Event[][] = [];
  const isBlow = (event?: Event) =>
    event?.event === "zombies-attacked" || event?.event === "wounded";
  for (const event of events) {
    const run = runs.at(-1);
    if (isBlow(event) && isBlow(run?.[0])) run?.push(event);
    else runs.push([event]);
  }
  const rank = ({ event }: Event) => Number(event === "wounded");
  return runs.flatMap((run) => run.toSorted((one, other) => rank(one) - rank(other)));
}

const AT_ONCE: Event["event"][] = ["zombies-attacked", "wounded", "died"];

function isAlongside(one: Event, other: Event): boolean {
  if (one.event === "moved" && other.event === "moved") return `${one.path}` === `${other.path}`;
  return one.event === other.event && AT_ONCE.includes(one.event);
}

/** Each has one thing to look at. What takes no time goes with the one before it in its phase. */
function scenesOf(events: readonly Event[]): Event[][] {
  const scenes: Event[][] = [];
  for (const event of bitesTogether(events)) {
    const scene = scenes.at(-1);
    const lead = scene?.find(lengthOf);
    const minor = !lengthOf(event) && event.event !== "phase-began";
    if (scene && (!lead || minor || isAlongside(lead, event))) scene.push(event);
    else scenes.push([event]);
  }
  return scenes;
}

/** A long move is walked Zone by Zone. */
function stepsOf(scene: Event[]): Event[][] {
  const walkers = scene.filter((event): event is Moved => event.event === "moved");
  const halts = walkers[0]?.path.slice(0, -1) ?? [];
  return [...halts.map((zone) => walkers.map((walker) => ({ ...walker, path: [zone] }))), scene];
}

export function scriptOf(events: readonly Event[], start: View, end: View): Beat[] {
  const beats: Beat[] = [];
  let [view, told] = [start, 0];
  for (const scene of scenesOf(events)) {
    told += scene.length;
    for (const step of stepsOf(scene)) {
      const before = view;
      view = step.reduce((now, event) => advance(now, event, end), before);
      const marches = step.flatMap((e) => (e.event === "zombies-moved" ? e.marches : []));
      beats.push({
        events: step,
        before,
        view,
        told,
        marches,
        ms: Math.max(...step.map(lengthOf)),
      });
      if (marches.length > 0) beats.push({ events: [], before: view, view, told, ms: HALT_MS });
    }
  }
  const haste = Math.max(1, beats.reduce((sum, { ms }) => sum + ms, 0) / LONGEST_MS);
  return beats.map((beat) => ({ ...beat, ms: beat.ms / haste }));
}
