import { createStore, type StoreApi } from "zustand";
import type {
  Advice,
  AskRelay,
  CallIn,
  ClientMessage,
  Command,
  Consult,
  Event,
  Grant,
  Input,
  Pointed,
  Refusal,
  RefusalReason,
  Relay,
  Say,
  ServerMessage,
  Snapshot,
  Suggest,
  Suggestion,
  Update,
  View,
} from "../protocol/types";
import { Listeners, type RoomActions } from "./actions";
import { Link } from "./link";
import { applyNews, applyUpdate, fromSnapshot, type RoomState } from "./state";

/** A room whose first snapshot has come. */
export interface OpenRoom {
  store: StoreApi<RoomState>;
  actions: RoomActions;
}

export interface Owner {
  opened(room: OpenRoom): void;
  /** The link failed, and will be tried again. */
  lost(): void;
  /** With `knocking`, the link too will be tried again. */
  refused(reason: RefusalReason): void;
  /** The seat or its room is gone, and the connection has closed. */
  ended(reason: "no-room" | "bad-token"): void;
}

type Reply = Advice | Suggestion | Relay;

/** What must reach the server, and is resent until it is answered. */
interface Pending {
  message: Input | Say;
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
  readonly #asking = new Map<string, (reply?: Reply) => void>();
  readonly #events = new Listeners<[Event[], View | undefined]>();
  readonly #points = new Listeners<[Pointed]>();
  readonly #calls = new Listeners<[CallIn]>();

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
        this.#stopAsking();
        owner.lost();
      },
    });
  }

  close(): void {
    this.#link.close();
    this.#stopAsking();
    for (const id of this.#pending.keys()) this.#settle(id, false);
  }

  #hear(message: ServerMessage): void {
    if (message.type === "snapshot") this.#catchUp(message);
    else if (message.type === "update") this.#advance(message);
    else if (message.type === "ack") this.#settle(message.id, true);
    else if (message.type === "refusal") this.#refused(message);
    else if (message.type === "pointed") this.#points.tell(message);
    else if (message.type === "call-in") this.#calls.tell(message);
    else if ("id" in message) this.#reply(message.id, message);
    else if (message.type !== "heartbeat") this.#store?.setState((now) => applyNews(now, message));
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
    for (const { message } of unanswered) this.#link.send(message);
  }

  #advance(update: Update): void {
    const state = this.#store?.getState();
    if (!state || update.version <= state.version) return;
    if (update.version > state.version + 1) {
      this.#link.send({ type: "sync" });
      return;
    }
    this.#store?.setState(applyUpdate(state, update));
    if (update.events?.length) this.#events.tell(update.events, state.view);
  }

  #refused({ reason, id }: Refusal): void {
    if (reason === "no-room" || reason === "bad-token") {
      this.close();
      this.owner.ended(reason);
      return;
    }
    if (id && this.#asking.has(id)) {
      this.#reply(id);
      return;
    }
    // Inputs are answered in order, so one that the server could not read is the oldest.
    const unread = reason === "malformed" || reason === "too-big";
    const [oldest] = unread && this.#store?.getState().link === "live" ? this.#pending.keys() : [];
    const refused = id ?? oldest;
    if (refused) this.#settle(refused, false);
    this.owner.refused(reason);
  }

  #submit(command: Command, version: number): Promise<boolean> {
    const doubleTap = [...this.#pending.values()].find(
      ({ message }) =>
        message.type === "input" && JSON.stringify(message.command) === JSON.stringify(command),
    );
    return doubleTap?.taken ?? this.#seeThrough({ type: "input", id: freshId(), version, command });
  }

  #seeThrough(message: Input | Say): Promise<boolean> {
    let settle: Pending["settle"] = () => {};
    const taken = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    this.#pending.set(message.id, { message, taken, settle });
    this.#showBusy();
    this.#sendIfLive(message);
    return taken;
  }

  #settle(id: string, taken: boolean): void {
    this.#pending.get(id)?.settle(taken);
    this.#pending.delete(id);
    this.#showBusy();
  }

  #showBusy(): void {
    const busy = [...this.#pending.values()].some(({ message }) => message.type === "input");
    this.#store?.setState({ busy });
  }

  #ask<T extends Reply>(question: Consult | Suggest | AskRelay): Promise<T | undefined> {
    return new Promise((resolve) => {
      this.#asking.set(question.id, (reply) => resolve(reply as T | undefined));
      if (!this.#sendIfLive(question)) this.#reply(question.id);
    });
  }

  #reply(id: string, reply?: Reply): void {
    this.#asking.get(id)?.(reply);
    this.#asking.delete(id);
  }

  #stopAsking(): void {
    for (const id of this.#asking.keys()) this.#reply(id);
  }

  /** Before its snapshot, a socket takes nothing but a hello. */
  #sendIfLive(message: ClientMessage): boolean {
    const live = this.#store?.getState().link === "live";
    if (live) this.#link.send(message);
    return live;
  }

  #actions(store: StoreApi<RoomState>): RoomActions {
    const now = () => ({ id: freshId(), version: store.getState().version });
    const send = (command: Command) => this.#submit(command, store.getState().version);
    return {
      send,
      play: (answer, further) => send({ op: "play", answer, ...(further?.length && { further }) }),
      undo: () => send({ op: "undo" }),
      backToLobby: () => send({ op: "back-to-lobby" }),
      tryAgain: () => send({ op: "try-again" }),
      nextMission: () => send({ op: "next-mission" }),
      say: (text) => this.#seeThrough({ type: "say", id: freshId(), text }),
      consult: async (query) =>
        (await this.#ask<Advice>({ type: "consult", ...now(), query }))?.answer,
      suggest: () => this.#ask({ type: "suggest", ...now() }),
      askRelay: () => this.#ask({ type: "ask-relay", id: freshId() }),
      point: (zone) => this.#sendIfLive({ type: "point", zone }),
      lineUp: (preview) =>
        this.#sendIfLive({ type: "line-up", version: store.getState().version, preview }),
      call: (to, data, sound) => this.#sendIfLive({ type: "call-out", to, data, sound }),
      onEvents: this.#events.add,
      onPoint: this.#points.add,
      onCall: this.#calls.add,
    };
  }
}
