/** Sounds are worked out sample by sample, so that a test can measure what a player will hear. */

export const RATE = 32_000;

export interface Voice {
  /** A pure tone, a buzz heard through a filter, or noise in a band round the pitch. */
  source: "tone" | "buzz" | "hiss";
  /** In hertz. It glides to `to`. */
  pitch: number;
  to?: number;
  gain: number;
  /** These three are in seconds. */
  at?: number;
  attack?: number;
  length: number;
}

const TURN = 2 * Math.PI;
/** Higher harmonics of a buzz than this are filtered away. */
const BUZZ_BRIGHTNESS = 4;

function add(samples: Float32Array, voice: Voice, seed: number): void {
  const { source, pitch, to = pitch, gain, at = 0, attack = 0.004, length } = voice;
  const [first, count] = [Math.floor(at * RATE), Math.floor(length * RATE)];
  let [phase, low, band, luck] = [0, 0, 0, seed + 1];
  for (let index = 0; index < count; index++) {
    const done = index / count;
    const step = (pitch * (to / pitch) ** done) / RATE;
    phase = (phase + step) % 1;
    luck = (luck * 48_271) % 2_147_483_647;
    // A state-variable filter: `low` is what passes under its pitch, and `band` what is near it.
    const tuning = TURN * step * (source === "buzz" ? BUZZ_BRIGHTNESS : 1);
    low += tuning * band;
    band += tuning * ((source === "buzz" ? phase : luck / 2 ** 31) * 2 - 1 - low - band);
    const value = source === "tone" ? Math.sin(TURN * phase) : source === "buzz" ? low : band;
    const envelope = Math.min(1, index / RATE / attack) * (1 - done) ** 3;
    samples[first + index] = (samples[first + index] ?? 0) + value * envelope * gain;
  }
}

export function render(voices: readonly Voice[]): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...voices.map(({ at = 0, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * RATE));
  for (const [place, voice] of voices.entries()) add(samples, voice, place * 7919);
  return samples;
}
