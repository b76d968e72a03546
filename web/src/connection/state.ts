import type {
  Aside,
  Entry,
  Event,
  Prompt,
  RoomView,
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
  /** None in the lobby. */
  view: View | undefined;
  /** Only while this seat is asked. */
  prompt: Prompt | undefined;
  asides: Aside[];
  canUndo: boolean;
  /** Oldest first, without the inputs taken back. */
  chronicle: Entry[];
  /** What led to this view. Empty after a snapshot, which is not animated. */
  events: Event[];
  /** An input of ours awaits its answer. */
  busy: boolean;
  link: "live" | "down";
}

type Known = Omit<RoomState, "busy" | "link">;

export function fromSnapshot(snapshot: Snapshot): Known {
  const { version, room, seat, present, view, prompt, asides, chronicle } = snapshot;
  const canUndo = snapshot.can_undo;
  return { version, room, seat, present, view, prompt, asides, canUndo, chronicle, events: [] };
}

export function applyUpdate(state: RoomState, update: Update): RoomState {
  const room = update.room ?? state.room;
  const inLobby = room.status === "lobby";
  return {
    ...state,
    version: update.version,
    room,
    view: inLobby ? undefined : nextView(state.view, update),
    prompt: update.prompt,
    asides: inLobby ? [] : (update.asides ?? state.asides),
    canUndo: update.can_undo ?? false,
    chronicle: inLobby ? [] : nextChronicle(update.view ? [] : state.chronicle, update),
    events: update.events ?? [],
  };
}

function nextView(view: View | undefined, update: Update): View | undefined {
  return update.view ?? (update.patch ? (mergePatch(view, update.patch) as View) : view);
}

function nextChronicle(entries: Entry[], { version, by, events, undone }: Update): Entry[] {
  const kept = undone === undefined ? entries : entries.filter((e) => e.version !== undone);
  return events?.length ? [...kept, { version, seat: by, events }] : kept;
}
