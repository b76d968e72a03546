import { createStore } from "zustand";
import type { OpenRoom, RoomState } from "../connection";
import type { CallIn, SeatId } from "../protocol/types";
import { type Caller, newId, type RosterSignal, readSignal, type Showing } from "./signals";

const BEAT_MS = 5000;
export const FORGOTTEN_AFTER_MS = 20_000;
/** A page that is too busy to say so may still be talking. */
const FORGOTTEN_WHILE_LINKED_MS = 120_000;

export type Callers = ReadonlyMap<SeatId, Caller>;

export function playersOf({ room }: RoomState): SeatId[] {
  return room.seats.filter(({ role }) => role === "player").map(({ id }) => id);
}

/** Whether a signal sent now would get to this seat. */
export function isReachable({ link, present }: RoomState, seat: SeatId): boolean {
  return link === "live" && present.includes(seat);
}

interface Owner {
  /** Whether this seat's sound arrives without the server. */
  isLinked(seat: SeatId): boolean;
  /** A newer tab of this seat has joined. */
  displaced(): void;
}

/** Who is in the call. The server keeps no list, so each caller says so every few seconds. */
export class Roster {
  /** Without this tab, but with another tab of its seat. */
  readonly callers = createStore<Callers>(() => new Map());
  #own: Caller | undefined;
  /** Counted in our own beats, so that a page that slept forgets nobody on waking. */
  readonly #silentFor = new Map<SeatId, number>();
  readonly #stops: (() => void)[];

  constructor(
    private readonly room: OpenRoom,
    private readonly owner: Owner,
  ) {
    const beating = setInterval(() => this.#beat(), BEAT_MS);
    this.#stops = [
      () => clearInterval(beating),
      room.actions.onCall((message) => this.#hear(message)),
      room.store.subscribe((now, before) => {
        if (now.room !== before.room) this.#keep((seat) => playersOf(now).includes(seat));
        if (now.link === "live" && before.link === "down") this.#greet();
      }),
    ];
    this.#greet();
  }

  /** Gives the new session. */
  enter(showing: Showing): string {
    const { seat } = this.room.store.getState();
    // The other device's clock may be ahead of ours.
    const rank = Math.max(Date.now(), (this.callers.getState().get(seat)?.rank ?? 0) + 1);
    this.#own = { ...showing, session: newId(), rank };
    this.#keep((other) => other !== seat);
    this.#announce();
    return this.#own.session;
  }

  show(showing: Showing): void {
    const own = this.#own && { ...this.#own, ...showing };
    if (JSON.stringify(own) === JSON.stringify(this.#own)) return;
    this.#own = own;
    this.#announce();
  }

  exit(): void {
    if (this.#own) this.#send({ kind: "bye", session: this.#own.session });
    this.#own = undefined;
  }

  close(): void {
    this.exit();
    for (const stop of this.#stops) stop();
  }

  #hear({ seat, data, sound }: CallIn): void {
    const state = this.room.store.getState();
    const signal = !sound && playersOf(state).includes(seat) ? readSignal(data) : undefined;
    if (signal?.kind === "who") this.#announce([seat]);
    else if (signal?.kind === "bye") {
      this.#keep((other, { session }) => other !== seat || session !== signal.session);
    } else if (signal?.kind === "here") {
      const { kind: _, ...caller } = signal;
      if (seat === state.seat && this.#own) this.#contend(this.#own, caller);
      if (seat !== state.seat || !this.#own) this.#note(seat, caller);
    }
  }

  #contend(own: Caller, rival: Caller): void {
    if (rival.session === own.session) return;
    if (rival.rank === own.rank ? rival.session < own.session : rival.rank < own.rank) {
      this.#announce();
    } else {
      this.exit();
      this.owner.displaced();
    }
  }

  #note(seat: SeatId, caller: Caller): void {
    this.#silentFor.set(seat, 0);
    const known = this.callers.getState().get(seat);
    if (JSON.stringify(known) === JSON.stringify(caller)) return;
    // A newcomer must know of us before our offer comes.
    if (known?.session !== caller.session) this.#announce([seat]);
    this.callers.setState((callers) => new Map(callers).set(seat, caller), true);
  }

  #beat(): void {
    this.#announce();
    const state = this.room.store.getState();
    this.#keep((seat) => {
      const linked = this.owner.isLinked(seat);
      const excused = linked && !isReachable(state, seat);
      const silence = excused ? 0 : (this.#silentFor.get(seat) ?? 0) + BEAT_MS;
      this.#silentFor.set(seat, silence);
      return silence < (linked ? FORGOTTEN_WHILE_LINKED_MS : FORGOTTEN_AFTER_MS);
    });
  }

  #keep(stays: (seat: SeatId, caller: Caller) => boolean): void {
    const callers = this.callers.getState();
    const kept = [...callers].filter(([seat, caller]) => stays(seat, caller));
    if (kept.length < callers.size) this.callers.setState(new Map(kept), true);
  }

  #greet(): void {
    this.#announce();
    this.#send({ kind: "who" });
  }

  #announce(to?: SeatId[]): void {
    if (this.#own) this.#send({ kind: "here", ...this.#own }, to);
  }

  #send(signal: RosterSignal, to = playersOf(this.room.store.getState())): void {
    this.room.actions.call(to, JSON.stringify(signal));
  }
}
