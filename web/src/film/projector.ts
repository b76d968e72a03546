import { createStore } from "zustand";
import type { Moment } from "../board";
import type { RoomState } from "../connection";
import type { Event, View } from "../protocol/types";
import { type Beat, scriptOf } from "./script";

/** What one input led to. */
interface Reel {
  version: number;
  events: readonly Event[];
  before: View;
  after: View;
}

/** A beat that is being shown in place of the real view. */
export interface Frame extends Beat {
  version: number;
  /** It belongs to the horde's turn. */
  horde: boolean;
  /** It has been seen before. */
  encore: boolean;
}

export interface Showing {
  frame?: Frame;
  /** The latest thing to happen. It stays when the film is over, so that its effects can fade. */
  moment?: Moment;
  /** The latest input's events, as far as they have been shown. */
  latest?: { version: number; events: readonly Event[] };
  /** The horde's last turn. It has several reels if it stopped for questions. */
  lastTurn: readonly Reel[];
}

type Room = Pick<RoomState, "version" | "view" | "events" | "chronicle">;

/** An input that has waited this long at the normal pace is not shown at all. */
const STALE_MS = 15_000;

const opensHorde = (event: Event) => event.event === "phase-began" && event.phase === "activation";
const inHordeTurn = ({ phase }: View) => phase === "activation" || phase === "spawn";
const isHorde = ({ events, before }: Reel) => inHordeTurn(before) || events.some(opensHorde);

/** Shows a room's inputs one after another. The game never waits for it. */
export class Projector {
  readonly store = createStore<Showing>(() => ({ lastTurn: [] }));
  #beats: Frame[] = [];
  #waiting: (Reel & { came: number })[] = [];
  #reels: readonly Reel[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** `stretch` tells how many times as long a film is to take: 0 for none. */
  constructor(private readonly stretch: () => number) {}

  /** Takes note of a change in the room. */
  follow(now: Room, then: Room): void {
    const { version, events, view: after } = now;
    const before = then.view;
    if (after === before && events === then.events) return;
    const sameGame = before && after && before.board === after.board;
    if (!sameGame || events.some(({ event }) => event === "rewound")) this.#cut([]);
    else if (events.length > 0) this.#queue({ version, events, before, after });
    else if (JSON.stringify(before) !== JSON.stringify(after)) this.#undone(now);
  }

  /** Straight to the real view. */
  skip(): void {
    clearTimeout(this.#timer);
    this.#beats = [];
    this.#waiting = [];
    if (this.store.getState().frame) this.store.setState({ frame: undefined });
  }

  /** The horde's last turn once more, even for a player who has the film off. */
  replay(): void {
    this.skip();
    this.#load(this.store.getState().lastTurn, this.stretch() || 1, true);
    this.#next();
  }

  #cut(lastTurn: readonly Reel[]): void {
    this.skip();
    this.store.setState({ lastTurn, latest: undefined });
  }

  #undone({ chronicle }: Room): void {
    const stands = (reel: Reel) => chronicle.some(({ version }) => version === reel.version);
    this.#cut(this.store.getState().lastTurn.filter(stands));
  }

  #queue(reel: Reel): void {
    const { frame, lastTurn } = this.store.getState();
    const opens = reel.events.some(opensHorde);
    if (isHorde(reel)) this.store.setState({ lastTurn: opens ? [reel] : [...lastTurn, reel] });
    // Nobody wants to be a whole round behind.
    const lapped = opens && (frame?.horde || this.#waiting.some(isHorde));
    if (lapped || !this.stretch()) this.skip();
    if (this.stretch()) {
      this.#waiting.push({ ...reel, came: Date.now() });
      if (!this.store.getState().frame) this.#next();
    } else {
      const { version, events, before } = reel;
      this.store.setState({ moment: { events, before, ms: 0 }, latest: { version, events } });
    }
  }

  #load(reels: readonly Reel[], stretch: number, encore: boolean): void {
    this.#reels = reels;
    this.#beats = reels.flatMap((reel) =>
      scriptOf(reel.events, reel.before, reel.after).map((beat) => ({
        ...beat,
        ms: beat.ms * stretch,
        version: reel.version,
        horde: isHorde(reel),
        encore,
      })),
    );
  }

  #loadWaiting(): void {
    const stale = Date.now() - STALE_MS * this.stretch();
    const [reel, ...behind] = this.#waiting.filter(({ came }) => came > stale);
    this.#waiting = behind;
    // The more Actions wait, the quicker each goes, until the film has caught up.
    if (reel) this.#load([reel], this.stretch() / (isHorde(reel) ? 1 : 1 + behind.length), false);
  }

  #next(): void {
    if (this.#beats.length === 0) this.#loadWaiting();
    const frame = this.#beats.shift();
    if (!frame) {
      this.skip();
      return;
    }
    const { version, told } = frame;
    const events = this.#reels.find((reel) => reel.version === version)?.events ?? [];
    this.store.setState({
      frame,
      moment: frame,
      latest: { version, events: events.slice(0, told) },
    });
    if (frame.ms > 0) this.#timer = setTimeout(() => this.#next(), frame.ms);
    else this.#next();
  }
}
