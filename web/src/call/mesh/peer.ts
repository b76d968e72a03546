import { newId, type PairSignal } from "../signals";
import { VideoBudget } from "./budget";
import { Line, type LineOwner } from "./line";

/** On any route but `direct`, the sound goes through our server. `server` means for some time. */
export type Route = "connecting" | "direct" | "mending" | "server";

/** A line that has only stumbled often gets up by itself. */
export const STUMBLE_MS = 2000;
export const NO_ROUTE_AFTER_MS = 8000;
const FIRST_TRY_MS = 10_000;
export const LONGEST_TRY_MS = 30_000;

interface Owner extends LineOwner {
  servers(): RTCIceServer[];
}

/**
 * Keeps a line up to one friend. Only the side that leads makes offers, so two never cross. It
 * mends by restarting ICE, and then by building a new line. The other side can only ask for that.
 */
export class Peer {
  route: Route = "connecting";
  line: Line | undefined;
  readonly budget = new VideoBudget();
  #downSince = Date.now();
  #nextTry: number;
  #tries = 0;

  constructor(
    readonly session: string,
    private readonly leads: boolean,
    private readonly owner: Owner,
  ) {
    this.#nextTry = Date.now() + (leads ? 0 : FIRST_TRY_MS);
  }

  /** Call it every second or so. While no signal would arrive, tries are saved for later. */
  tend(reachable: boolean): void {
    this.#look();
    if (this.route === "direct") return;
    const now = Date.now();
    if (!reachable) {
      this.#downSince = this.#nextTry = now;
      if (this.route === "server") this.route = "mending";
      return;
    }
    if (now - this.#downSince >= NO_ROUTE_AFTER_MS) this.route = "server";
    // On a slow network or a busy device, starting over would only lose what has been done.
    const grace = this.line?.state === "connecting" ? FIRST_TRY_MS : 0;
    if (now >= this.#nextTry + grace) this.#try();
  }

  hear(signal: PairSignal): void {
    if (signal.kind === "mend") {
      // While we too know that it is down, a try is under way.
      if (this.leads && this.route === "direct") this.#rebuild();
      return;
    }
    if (signal.kind === "offer") {
      if (this.leads) return;
      if (signal.line !== this.line?.id) this.#replaceLine(signal.line);
      this.#wait();
    }
    if (signal.line === this.line?.id) this.line.hear(signal);
  }

  close(): void {
    this.line?.close();
  }

  #look(): void {
    const state = this.line?.state;
    if (state === "connected") {
      this.route = "direct";
      this.#tries = 0;
    } else if (this.route === "direct") {
      this.route = "mending";
      this.#downSince = Date.now();
      // The leader's restart is gentler than the new line that the other side would ask for.
      const patience = this.leads ? STUMBLE_MS : FIRST_TRY_MS;
      this.#nextTry = Date.now() + (state === "disconnected" ? patience : 0);
    }
  }

  #try(): void {
    const { line } = this;
    const mayRestart = line && line.state !== "closed" && this.#tries === 0;
    if (this.leads && !mayRestart) {
      this.#rebuild();
      return;
    }
    if (this.leads) line?.offer();
    else this.owner.signal({ kind: "mend" });
    this.#wait();
  }

  #rebuild(): void {
    this.#replaceLine(newId());
    this.line?.offer();
    this.#wait();
  }

  #wait(): void {
    this.#nextTry = Date.now() + Math.min(FIRST_TRY_MS * ++this.#tries, LONGEST_TRY_MS);
  }

  #replaceLine(id: string): void {
    this.close();
    const changed = () => {
      this.#look();
      this.owner.changed();
    };
    try {
      this.line = new Line(id, this.owner.servers(), { ...this.owner, changed });
    } catch {
      // WebRTC is switched off in this browser. The sound still goes through our server.
      this.line = undefined;
    }
    this.#look();
  }
}
