import { loudness, SPEECH } from "./loudness";

/** The mark on a speaker stays lit between words. */
const LINGER_MS = 500;

/** Listens to whatever is connected to `input`. */
export class Meter {
  readonly input: AnalyserNode;
  readonly #samples = new Float32Array(4096);
  #spokeAt = 0;

  constructor(context: AudioContext) {
    this.input = new AnalyserNode(context, { fftSize: this.#samples.length });
  }

  read(): { level: number; speaking: boolean } {
    this.input.getFloatTimeDomainData(this.#samples);
    const level = loudness(this.#samples);
    if (level >= SPEECH) this.#spokeAt = Date.now();
    return { level, speaking: Date.now() - this.#spokeAt < LINGER_MS };
  }
}
