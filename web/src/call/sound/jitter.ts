/** All in seconds. */
export const LEAST_DELAY = 0.12;
const MOST_DELAY = 0.48;
export const MOST_QUEUED = 0.8;
/** A longer gap is the speaker's silence, not the network's. */
const LONGEST_STALL = 0.4;

/** Says when to play packets that come unevenly. Its delay grows with stalls and shrinks in pauses. */
export class JitterBuffer {
  #delay = LEAST_DELAY;
  #end = Number.NEGATIVE_INFINITY;

  /** Nothing for a packet that is dropped, so that a backlog does not become a lasting lag. */
  place(now: number, duration: number): number | undefined {
    const gap = now - this.#end;
    if (-gap > MOST_QUEUED) return undefined;
    if (gap > 0) {
      const delay = this.#delay * (gap < LONGEST_STALL ? 1.5 : 0.9);
      this.#delay = Math.min(Math.max(delay, LEAST_DELAY), MOST_DELAY);
      this.#end = now + this.#delay;
    }
    const start = this.#end;
    this.#end += duration;
    return start;
  }
}
