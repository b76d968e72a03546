import { Encoder, PACKET_SAMPLES, SAMPLE_RATE } from "./adpcm";
import { loudness, SPEECH } from "./loudness";
import { Resampler } from "./resampler";

/** Half a second, so that a pause between words does not cut a sentence up. */
export const TRAILING_PACKETS = 8;

/** Turns a microphone's samples into packets, and leaves out the silence. */
export class Packer {
  readonly #resampler: Resampler;
  readonly #encoder = new Encoder();
  readonly #waiting: number[] = [];
  #quietFor = Number.POSITIVE_INFINITY;
  /** The last packet left out, which holds the soft start of the next word. */
  #lead: Uint8Array | undefined;

  constructor(
    rate: number,
    private readonly send: (packet: Uint8Array) => void,
  ) {
    this.#resampler = new Resampler(rate, SAMPLE_RATE);
  }

  add(samples: Float32Array): void {
    this.#waiting.push(...this.#resampler.convert(samples));
    while (this.#waiting.length >= PACKET_SAMPLES) {
      this.#pack(Float32Array.from(this.#waiting.splice(0, PACKET_SAMPLES)));
    }
  }

  #pack(samples: Float32Array): void {
    const packet = this.#encoder.encode(samples);
    this.#quietFor = loudness(samples) < SPEECH ? this.#quietFor + 1 : 0;
    if (this.#quietFor > TRAILING_PACKETS) {
      this.#lead = packet;
      return;
    }
    if (this.#lead) this.send(this.#lead);
    this.#lead = undefined;
    this.send(packet);
  }
}
