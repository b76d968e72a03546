/** Upload in bits a second. Five friends take 1.06 Mbit/s, or about 1.3 with packet headers. */

export const VOICE_BITS = 32_000;
const ALL_VIDEO_BITS = 900_000;
const MOST_VIDEO_BITS = 300_000;

/** What a friend's browser reports of our sound. */
export interface Reception {
  /** The share of packets. */
  lost: number;
  roundTripSeconds: number;
}

const SHARES = [1, 0.4, 0];
const CLEAN_REPORTS_TO_RISE = 3;

/** One friend's picture. It shrinks, then stops, while their sound suffers, and is slow to return. */
export class VideoBudget {
  #step = 0;
  #clean = 0;

  get paused(): boolean {
    return SHARES[this.#step] === 0;
  }

  bits(friends: number): number {
    return Math.floor(
      Math.min(ALL_VIDEO_BITS / friends, MOST_VIDEO_BITS) * (SHARES[this.#step] ?? 0),
    );
  }

  report({ lost, roundTripSeconds }: Reception): void {
    if (lost > 0.05 || roundTripSeconds > 1) {
      this.#clean = 0;
      this.#step = Math.min(this.#step + 1, SHARES.length - 1);
    } else if (++this.#clean === CLEAN_REPORTS_TO_RISE) {
      this.#clean = 0;
      this.#step = Math.max(this.#step - 1, 0);
    }
  }
}
