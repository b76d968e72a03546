/** Changes a stream's rate by straight lines between samples, with no seam between its pieces. */
export class Resampler {
  readonly #stride: number;
  #last = 0;
  /** Where the next sample falls, counted from the last one that came in. */
  #place = 0;

  constructor(from: number, to: number) {
    this.#stride = from / to;
  }

  convert(samples: Float32Array): number[] {
    const converted: number[] = [];
    for (const sample of samples) {
      for (; this.#place < 1; this.#place += this.#stride) {
        converted.push(this.#last + (sample - this.#last) * this.#place);
      }
      this.#place -= 1;
      this.#last = sample;
    }
    return converted;
  }
}
