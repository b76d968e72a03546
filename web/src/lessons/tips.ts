/**
 * What the coach says. It is worked out afresh from the game each time, so dice, reloads, undo and
 * a pupil with ideas of their own cannot put it out of step.
 */

import type { RoomState } from "../connection";
import { offersOf } from "../controls/offers";
import type { Event, SurvivorId, View, ZoneId } from "../protocol/types";
import type { TopicId } from "../reference";

export type Lesson = Pick<RoomState, "prompt" | "chronicle"> & { view: View };

/** Each has its rule. */
export const TOPICS = {
  start: "moving",
  search: "searching",
  find: "inventory",
  door: "doors",
  walk: "moving",
  attack: "attacks",
  spare: "friendly-fire",
  order: "round",
  share: "wounds",
  question: "questions",
  objective: "objectives",
  leave: "exit",
  escape: "exit",
  spent: "round",
  pass: "actions",
  won: "overview",
  lost: "winning",
  gear: "inventory",
  noise: "noise",
  forecast: "routes",
  horde: "activation",
  wounds: "wounds",
  experience: "experience",
} as const satisfies Record<string, TopicId>;

export type TipId = keyof typeof TOPICS;

export interface Tip {
  id: TipId;
  /** Selectors of what it is about. The first that is on the page is pointed at. */
  points: string[];
  zone?: ZoneId;
  /** Whom it is about, if not the Survivor whose turn it is. */
  who?: SurvivorId;
  /** It explains, and asks for nothing but to be read. */
  note?: boolean;
}

// Both lessons are played on one map, in quests/lessons.
const DOOR = "B-b";
const YARD = "y";
const FORK = "c";
const HOUSE: ZoneId[] = ["A", "B"];
const TOWARDS_FORK: Record<ZoneId, ZoneId> = { A: "B", B: "b", g: "a", a: "b", b: FORK };

const doing = (verb: string) => `[data-dashboard] [data-do="${verb}"]`;
const part = (name: string) => `[data-coach="${name}"]`;
const SHEET = ["[data-sheet]"];
const END_TURN = [doing("end-turn")];

/** Each is due from the first event of one of these kinds. */
const NOTES: { id: TipId; after: Event["event"][]; points: string[] }[] = [
  { id: "gear", after: ["searched"], points: [part("gear"), doing("arrange")] },
  { id: "noise", after: ["noise-made", "door-opened"], points: [doing("noise")] },
  { id: "forecast", after: ["door-opened"], points: [part("forecast")] },
  { id: "horde", after: ["zombie-card-drawn"], points: [`[data-zone="${YARD}"]`, part("goals")] },
  { id: "wounds", after: ["wounded", "killed"], points: [part("wounds"), "[data-member]"] },
  {
    id: "experience",
    after: ["objective-taken", "level-reached"],
    points: [part("xp"), "[data-member]"],
  },
];

/** A pupil who plays on for this many inputs does not want the note. */
const NOTE_LASTS = 3;

function dueNote({ chronicle }: Lesson, read: readonly TipId[]): Tip | undefined {
  const due = NOTES.find(({ id, after }) => {
    const since = chronicle.findIndex(({ events }) => events.some((e) => after.includes(e.event)));
    return !read.includes(id) && since >= 0 && chronicle.length - since <= NOTE_LASTS;
  });
  return due && { id: due.id, points: due.points, note: true };
}

const hasHappened = ({ chronicle }: Lesson, kind: Event["event"]): boolean =>
  chronicle.some(({ events }) => events.some(({ event }) => event === kind));

function walking({ view, prompt }: Lesson, from: ZoneId): Tip | undefined {
  const [objective] = Object.keys(view.objectives);
  const zone = from === FORK ? (objective ?? view.board.exit) : (TOWARDS_FORK[from] ?? FORK);
  if (!offersOf(prompt, "move").some(({ answer }) => answer.path.at(-1) === zone)) return undefined;
  const first = view.round === 1 && !view.open_doors.includes(DOOR);
  const id = first ? "start" : objective ? "walk" : "leave";
  return { id, zone, points: ['[data-do="move"]', `[data-zone="${zone}"]`] };
}

/** One who is already out among the Zombies should act before a friend gets in the line of fire. */
function vanguard({ view, prompt }: Lesson, zone: ZoneId): SurvivorId | undefined {
  if (!HOUSE.includes(zone) || !view.zombies[FORK]) return undefined;
  const others = offersOf(prompt, "activate").map(({ answer }) => answer.who);
  return others.find((who) => !HOUSE.includes(view.survivors[who]?.zone ?? zone));
}

function task(lesson: Lesson, zone: ZoneId): Tip {
  const { view, prompt } = lesson;
  if (offersOf(prompt, "escape").length) return { id: "escape", points: ['[data-do="escape"]'] };

  const attacks = offersOf(prompt, "attack").filter(({ answer }) => view.zombies[answer.at]);
  const at = attacks.find(({ endangers }) => !endangers?.length)?.answer.at;
  if (at) {
    const points = ['[data-attack] [data-do="attack"]', `[data-target="${at}"]`];
    return { id: "attack", zone: at, points };
  }
  const who = vanguard(lesson, zone);
  if (who) return { id: "order", who, points: [`[data-member="${who}"]`] };
  if (offersOf(prompt, "take-objective").length) {
    return { id: "objective", points: ["[data-objective]"] };
  }
  const searches = hasHappened(lesson, "moved") && !hasHappened(lesson, "searched");
  if (searches && offersOf(prompt, "search").length) {
    return { id: "search", points: [doing("search")] };
  }
  if (offersOf(prompt, "open").length) return { id: "door", points: [`[data-door="${DOOR}"]`] };
  if (attacks.length) return { id: "spare", points: END_TURN };
  const waitsAtExit = zone === view.board.exit && Object.keys(view.objectives).length === 0;
  const step = waitsAtExit ? undefined : walking(lesson, zone);
  return step ?? { id: view.turn?.actions ? "pass" : "spent", points: END_TURN };
}

/** `read` holds the notes that the pupil has put away. */
export function tipFor(lesson: Lesson, read: readonly TipId[]): Tip {
  const { status, question, survivors } = lesson.view;
  if (status !== "playing") return { id: status, points: [] };
  if (question?.ask === "find" || question?.ask === "share") {
    return { id: question.ask, points: SHEET };
  }
  const zone = question?.ask === "action" ? survivors[question.who]?.zone : undefined;
  if (!zone) return { id: "question", points: SHEET };
  return dueNote(lesson, read) ?? task(lesson, zone);
}

/** The milestones of a lesson, and whether each has been passed. */
export const milestones = (lesson: Lesson): boolean[] =>
  (["moved", "searched", "door-opened", "attacked", "objective-taken", "escaped"] as const).map(
    (kind) => hasHappened(lesson, kind),
  );
