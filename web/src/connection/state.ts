import type {
  Aside,
  ChatLine,
  ChronicleEntry,
  Event,
  Intent,
  LinedUp,
  Presence,
  Prompt,
  QuestEntry,
  RoomView,
  Said,
  SeatId,
  Snapshot,
  Update,
  View,
} from "../protocol/types";
import { mergePatch } from "./mergePatch";

/** A room as one seat knows it. */
export interface RoomState {
  version: number;
  room: RoomView;
  /** This browser's own. */
  seat: SeatId;
  /** The seats that are connected. */
  present: SeatId[];
  /** Only in the lobby. */
  quest: QuestEntry | undefined;
  /** None in the lobby. */
  view: View | undefined;
  /** The seat that is waited for. */
  asked: SeatId | undefined;
  /** Only while this seat is asked. */
  prompt: Prompt | undefined;
  asides: Aside[];
  canUndo: boolean;
  /** Oldest first, without the inputs taken back. */
  chronicle: ChronicleEntry[];
  /** What led to this view. Empty after a snapshot, which is not animated. */
  events: Event[];
  /** Oldest first. */
  chat: ChatLine[];
  /** What the bot that made this version is up to. */
  intent: (Intent & { seat: SeatId }) | undefined;
  /** What another player is about to do. */
  linedUp: LinedUp | undefined;
  /** An input of ours awaits its answer. */
  busy: boolean;
  link: "live" | "down";
}

/** The seat that plays a Survivor now. */
export function holderOf({ loans, lobby }: RoomView, who: string): SeatId | undefined {
  return loans[who] ?? lobby.claims[who];
}

type Known = Omit<RoomState, "busy" | "link">;

export function fromSnapshot(snapshot: Snapshot): Known {
  const { type: _, can_undo: canUndo, quest, view, asked, prompt, ...rest } = snapshot;
  const fleeting = { events: [], intent: undefined, linedUp: undefined };
  return { ...rest, ...fleeting, canUndo, quest, view, asked, prompt };
}

export function applyUpdate(state: RoomState, update: Update): RoomState {
  const room = update.room ? (mergePatch(state.room, update.room) as RoomView) : state.room;
  const inLobby = room.status === "lobby";
  return {
    ...state,
    version: update.version,
    room,
    quest: inLobby ? (update.quest ?? state.quest) : undefined,
    view: inLobby ? undefined : nextView(state.view, update),
    asked: update.asked,
    prompt: update.prompt,
    intent: update.intent && { ...update.intent, seat: update.by },
    linedUp: undefined,
    asides: inLobby ? [] : (update.asides ?? state.asides),
    canUndo: update.can_undo ?? false,
    chronicle: inLobby ? [] : nextChronicle(update.begins ? [] : state.chronicle, update),
    events: update.events ?? [],
  };
}

/** What is heard between versions. */
export function applyNews(state: RoomState, news: Presence | Said | LinedUp): Partial<RoomState> {
  if (news.type === "presence") return { present: news.present };
  if (news.type === "said") return { chat: [...state.chat, news.line] };
  return news.version === state.version ? { linedUp: news } : {};
}

function nextView(view: View | undefined, update: Update): View | undefined {
  return update.view ?? (update.patch ? (mergePatch(view, update.patch) as View) : view);
}

function nextChronicle(
  entries: ChronicleEntry[],
  { version, by, events, undone }: Update,
): ChronicleEntry[] {
  const kept = undone === undefined ? entries : entries.filter((e) => e.version !== undone);
  return events?.length ? [...kept, { version, seat: by, events }] : kept;
}
