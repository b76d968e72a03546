import type { Answer, Attack, UseSkill, View } from "../protocol/types";

/** What is picked up before pointing: a card of the acting Survivor, a skill or a companion. */
export interface Tool {
  kind: "card" | "skill" | "companion";
  id: string;
}

/** A thing on the board. `zombies` and `objective` go by their Zone, `loot` by its card. */
export interface Target {
  kind: "zone" | "zombies" | "door" | "survivor" | "objective" | "loot";
  id: string;
}

/** How a player gives one answer by pointing. With no targets, it is a button of its tool. */
export interface Gesture {
  tool?: Tool;
  /** It can also be done with nothing picked up. */
  bare: boolean;
  targets: Target[];
  /** Otherwise the first target comes first, and only the rest in any order. */
  anyOrder?: boolean;
}

export function same(one: Tool | Target | undefined, other: Tool | Target | undefined): boolean {
  return one?.kind === other?.kind && one?.id === other?.id;
}

function some(kind: Target["kind"], ...ids: (string | undefined)[]): Target[] {
  return ids.flatMap((id) => (id === undefined ? [] : [{ kind, id }]));
}

/** Where the Survivor who is asked stands. */
export function standing({ question, survivors }: View): string | undefined {
  return question && "who" in question ? survivors[question.who]?.zone : undefined;
}

function doorsTo(view: View, to: string): string[] {
  const from = standing(view) ?? "";
  return Object.entries(view.board.doors)
    .filter(([, { zones }]) => zones.includes(from) && zones.includes(to))
    .map(([id]) => id);
}

const bare = (targets: Target[]): Gesture => ({ bare: true, targets });
const card = (id: string): Tool => ({ kind: "card", id });

/** An attack on a Zone without Zombies, made only for its Noise. */
export function isLure({ at }: Attack, view: View): boolean {
  return !view.zombies[at];
}

/** Skills whose Zone is better pointed at by the door that leads to it. */
const AIMED_AT_DOORS = ["lock-it-down"];

function skillTargets({ skill, at, on, path }: UseSkill, view: View): Target[] {
  // The Survivors that it is used on say which Zone is meant.
  if (on?.length) return some("survivor", ...on);
  if (at && AIMED_AT_DOORS.includes(skill)) return some("door", doorsTo(view, at)[0]);
  return some("zone", at, path?.at(-1));
}

/** Undefined for an answer that has a button of the dashboard or of a question's panel. */
export function gestureOf(answer: Answer, view: View): Gesture | undefined {
  switch (answer.do) {
    case "activate":
      return bare(some("survivor", answer.who));
    case "move":
      return bare(some("zone", answer.path.at(-1)));
    case "pick-zone":
      return bare(some("zone", answer.zone));
    case "take-objective":
      return bare(some("objective", standing(view)));
    case "take-card":
      return bare(some("loot", answer.card));
    case "escort": {
      const handedOn = answer.by === view.turn?.who ? undefined : answer.by;
      return {
        tool: { kind: "companion", id: answer.companion },
        bare: false,
        targets: some("survivor", handedOn),
      };
    }
    case "attack":
      if (isLure(answer, view)) return { tool: card(answer.card), bare: false, targets: [] };
      return { ...bare(some("zombies", answer.at)), tool: card(answer.card) };
    case "open":
      return {
        ...bare(some("door", doorsTo(view, answer.to)[0])),
        tool: answer.card === undefined ? undefined : card(answer.card),
      };
    case "reload":
      return { tool: card(answer.card), bare: false, targets: [] };
    case "use":
      return {
        tool: card(answer.card),
        bare: false,
        targets: [
          ...some("zone", answer.at),
          ...some("survivor", answer.on),
          ...some("zone", answer.to),
        ],
      };
    case "skill":
      return {
        tool: { kind: "skill", id: answer.skill },
        bare: false,
        targets: skillTargets(answer, view),
        anyOrder: true,
      };
    case "search":
    case "noise":
    case "arrange":
    case "escape":
    case "end-turn":
    case "keep":
    case "reroll":
    case "kill":
    case "share":
    case "pick-save":
    case "pick-skill":
    case "sacrifice":
    case "accept":
    case "decline":
    case "discard":
    case "go-next":
      return undefined;
    default:
      return answer satisfies never;
  }
}
