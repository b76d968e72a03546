import type { StoreApi } from "zustand";
import type { OpenRoom } from "../../connection";
import type { CallIn, SeatId } from "../../protocol/types";
import { type Callers, isReachable } from "../roster";
import { readSignal } from "../signals";
import { Credentials } from "./credentials";
import type { Tracks } from "./line";
import { Peer, type Route } from "./peer";

const TICK_MS = 1000;
/** Browsers report on sound about this often. */
const REPORT_MS = 5000;

interface Owner {
  received(seat: SeatId, track: MediaStreamTrack): void;
  /** A packet that came through our server. */
  heard(seat: SeatId, packet: string): void;
  left(seat: SeatId): void;
  /** `routes` or `spared` may be different now. */
  changed(): void;
}

/** A peer for each of the other callers, for as long as one session lasts. */
export class Mesh {
  readonly #peers = new Map<SeatId, Peer>();
  readonly #credentials: Credentials;
  #tracks: Tracks = {};
  /** Signals that came before the relay's credentials. A line built without them has no relay. */
  readonly #early: CallIn[] = [];
  #closed = false;
  readonly #stops: (() => void)[];

  constructor(
    private readonly room: OpenRoom,
    private readonly callers: StoreApi<Callers>,
    private readonly session: string,
    private readonly owner: Owner,
  ) {
    this.#credentials = new Credentials(room.actions.askRelay);
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    const reporting = setInterval(() => this.#weighVideo(), REPORT_MS);
    this.#stops = [
      () => clearInterval(ticking),
      () => clearInterval(reporting),
      room.actions.onCall((message) => this.#hear(message)),
      callers.subscribe(() => this.#tend()),
    ];
    this.#renew();
  }

  get routes(): Map<SeatId, Route> {
    return new Map([...this.#peers].map(([seat, { route }]) => [seat, route]));
  }

  get spared(): SeatId[] {
    return this.#seats(({ budget }) => budget.paused);
  }

  /** Those who get our sound through the server. */
  get unlinked(): SeatId[] {
    return this.#seats(({ route }) => route !== "direct");
  }

  send(tracks: Tracks): void {
    if (tracks.audio === this.#tracks.audio && tracks.video === this.#tracks.video) return;
    this.#tracks = tracks;
    this.#feed();
  }

  sendPacket(packet: string): void {
    const to = this.unlinked;
    if (to.length) this.room.actions.call(to, packet, true);
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#stops) stop();
    for (const seat of this.#peers.keys()) this.#hangUp(seat);
  }

  #tick(): void {
    this.#renew();
    this.#tend();
  }

  async #renew(): Promise<void> {
    if (!(await this.#credentials.renew()) || this.#closed) return;
    for (const { line } of this.#peers.values()) line?.useServers(this.#credentials.servers ?? []);
    this.#tend();
    for (const message of this.#early.splice(0)) this.#hear(message);
  }

  #tend(): void {
    if (!this.#credentials.servers) return;
    const state = this.room.store.getState();
    const callers = this.callers.getState();
    for (const [seat, { session }] of this.#peers) {
      if (callers.get(seat)?.session !== session) this.#hangUp(seat);
    }
    for (const [seat, { session }] of callers) {
      if (seat === state.seat) continue;
      const peer = this.#peers.get(seat) ?? this.#meet(seat, session, state.seat < seat);
      peer.tend(isReachable(state, seat));
    }
    this.#settle();
  }

  #meet(seat: SeatId, to: string, leads: boolean): Peer {
    const peer = new Peer(to, leads, {
      servers: () => this.#credentials.servers ?? [],
      signal: (signal) =>
        this.room.actions.call([seat], JSON.stringify({ ...signal, from: this.session, to })),
      received: (track) => this.owner.received(seat, track),
      changed: () => this.#settle(),
    });
    this.#peers.set(seat, peer);
    return peer;
  }

  #hangUp(seat: SeatId): void {
    this.#peers.get(seat)?.close();
    this.#peers.delete(seat);
    this.owner.left(seat);
  }

  #hear(message: CallIn): void {
    const { seat, data, sound } = message;
    const peer = this.#peers.get(seat);
    if (sound) {
      if (peer && peer.route !== "direct") this.owner.heard(seat, data);
    } else if (!this.#credentials.servers) this.#early.push(message);
    else {
      const signal = readSignal(data);
      const ours = signal && "to" in signal && signal.to === this.session;
      if (ours && signal.from === peer?.session) peer.hear(signal);
    }
  }

  #weighVideo(): void {
    for (const { line, route, budget } of this.#peers.values()) {
      if (route !== "direct" || !this.#tracks.video) continue;
      line?.reception().then((reception) => reception && budget.report(reception));
    }
  }

  #settle(): void {
    if (this.#closed) return;
    this.#feed();
    this.owner.changed();
  }

  #feed(): void {
    for (const { line, budget } of this.#peers.values()) {
      line?.send(this.#tracks, budget.bits(this.#peers.size));
    }
  }

  #seats(wanted: (peer: Peer) => boolean): SeatId[] {
    return [...this.#peers].filter(([, peer]) => wanted(peer)).map(([seat]) => seat);
  }
}
