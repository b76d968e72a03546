import { createStore, type StoreApi } from "zustand";
import type {
  Answer,
  Command,
  Event,
  Grant,
  Input,
  Refusal,
  RefusalReason,
  ServerMessage,
  Snapshot,
  Update,
} from "../protocol/types";
import { Link } from "./link";
import { applyUpdate, fromSnapshot, type RoomState } from "./state";

/** Each promise tells whether the input was taken, once the state shows its effect. */
export interface RoomActions {
  send(command: Command): Promise<boolean>;
  play(answer: Answer): Promise<boolean>;
  undo(): Promise<boolean>;
  backToLobby(): Promise<boolean>;
  tryAgain(): Promise<boolean>;
  nextMission(): Promise<boolean>;
  /** Tells of events as they happen, never of those caught up on. Returns how to stop. */
  onEvents(listener: (events: Event[]) => void): () => void;
}

/** A room whose first snapshot has come. */
export interface OpenRoom {
  store: StoreApi<RoomState>;
  actions: RoomActions;
}

export interface Owner {
  opened(room: OpenRoom): void;
  /** The link failed, and will be tried again. */
  lost(): void;
  refused(reason: RefusalReason): void;
  /** The seat or its room is gone, and the connection has closed. */
  ended(): void;
}

interface Pending {
  input: Input;
  taken: Promise<boolean>;
  settle(taken: boolean): void;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}

/** Keeps one seat's state in step with the server, and sees each input through to its answer. */
export class Connection {
  #store: StoreApi<RoomState> | undefined;
  readonly #link: Link;
  readonly #pending = new Map<string, Pending>();
  readonly #listeners = new Set<(events: Event[]) => void>();

  constructor(
    url: string,
    { code, token }: Pick<Grant, "code" | "token">,
    private readonly owner: Owner,
  ) {
    this.#link = new Link(url, {
      opened: () => this.#link.send({ type: "hello", code, token }),
      heard: (message) => this.#hear(message),
      lost: () => {
        this.#store?.setState({ link: "down" });
        owner.lost();
      },
    });
  }

  close(): void {
    this.#link.close();
    for (const id of this.#pending.keys()) this.#settle(id, false);
  }

  #hear(message: ServerMessage): void {
    if (message.type === "snapshot") this.#catchUp(message);
    else if (message.type === "update") this.#advance(message);
    else if (message.type === "ack") this.#settle(message.id, true);
    else if (message.type === "refusal") this.#refused(message);
    else if (message.type === "presence") this.#store?.setState({ present: message.present });
  }

  #catchUp(snapshot: Snapshot): void {
    const known = { ...fromSnapshot(snapshot), link: "live" as const };
    if (!this.#store) {
      const store = createStore<RoomState>(() => ({ ...known, busy: false }));
      this.#store = store;
      this.owner.opened({ store, actions: this.#actions(store) });
      return;
    }
    const unanswered = this.#store.getState().link === "down" ? [...this.#pending.values()] : [];
    this.#store.setState(known);
    for (const { input } of unanswered) this.#link.send(input);
  }

  #advance(update: Update): void {
    const state = this.#store?.getState();
    if (!state || update.version <= state.version) return;
    if (update.version > state.version + 1) {
      this.#link.send({ type: "sync" });
      return;
    }
    this.#store?.setState(applyUpdate(state, update));
    if (update.events?.length) for (const listener of this.#listeners) listener(update.events);
  }

  #refused({ reason, id }: Refusal): void {
    if (reason === "no-room" || reason === "bad-token") {
      this.close();
      this.owner.ended();
      return;
    }
    // Inputs are answered in order, so one that the server could not read is the oldest.
    const [oldest] = this.#store?.getState().link === "live" ? this.#pending.keys() : [];
    const refused = id ?? oldest;
    if (refused) this.#settle(refused, false);
    this.owner.refused(reason);
  }

  #submit(store: StoreApi<RoomState>, command: Command): Promise<boolean> {
    const doubleTap = [...this.#pending.values()].find(
      ({ input }) => JSON.stringify(input.command) === JSON.stringify(command),
    );
    if (doubleTap) return doubleTap.taken;

    const { version, link } = store.getState();
    const input: Input = { type: "input", id: freshId(), version, command };
    let settle: Pending["settle"] = () => {};
    const taken = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    this.#pending.set(input.id, { input, taken, settle });
    store.setState({ busy: true });
    if (link === "live") this.#link.send(input);
    return taken;
  }

  #settle(id: string, taken: boolean): void {
    this.#pending.get(id)?.settle(taken);
    this.#pending.delete(id);
    this.#store?.setState({ busy: this.#pending.size > 0 });
  }

  #actions(store: StoreApi<RoomState>): RoomActions {
    const send = (command: Command) => this.#submit(store, command);
    return {
      send,
      play: (answer) => send({ op: "play", answer }),
      undo: () => send({ op: "undo" }),
      backToLobby: () => send({ op: "back-to-lobby" }),
      tryAgain: () => send({ op: "try-again" }),
      nextMission: () => send({ op: "next-mission" }),
      onEvents: (listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    };
  }
}
