/** IMA ADPCM: four bits a sample. A packet opens with the coder's state, so a lost one harms no other. */

export const SAMPLE_RATE = 16_000;
/** 60 ms. */
export const PACKET_SAMPLES = 960;
const HEADER_BYTES = 3;
const PACKET_BYTES = HEADER_BYTES + PACKET_SAMPLES / 2;

const FULL_SCALE = 32_767;
const LAST_STEP = 88;
/** Each a tenth above the last, as the standard's are. */
const STEPS = Array.from({ length: LAST_STEP + 1 }, (_, index) => Math.round(7.45 * 1.1 ** index));

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** The guess at the next sample, which both ends keep alike. */
class Predictor {
  constructor(
    public sample = 0,
    public index = 0,
  ) {}

  get step(): number {
    return STEPS[this.index] ?? FULL_SCALE;
  }

  follow(code: number): void {
    const size = code & 7;
    const change = ((2 * size + 1) * this.step) >> 3;
    this.sample = clamp(this.sample + (code & 8 ? -change : change), -FULL_SCALE, FULL_SCALE);
    this.index = clamp(this.index + (size < 4 ? -1 : 2 * (size - 3)), 0, LAST_STEP);
  }
}

export class Encoder {
  readonly #predictor = new Predictor();

  encode(samples: Float32Array): Uint8Array {
    const packet = new DataView(new ArrayBuffer(PACKET_BYTES));
    packet.setInt16(0, this.#predictor.sample);
    packet.setUint8(2, this.#predictor.index);
    for (let at = 0; at < PACKET_SAMPLES; at += 2) {
      const pair = this.#code(samples[at]) | (this.#code(samples[at + 1]) << 4);
      packet.setUint8(HEADER_BYTES + at / 2, pair);
    }
    return new Uint8Array(packet.buffer);
  }

  #code(sample = 0): number {
    const miss = sample * FULL_SCALE - this.#predictor.sample;
    const size = Math.min(Math.floor((4 * Math.abs(miss)) / this.#predictor.step), 7);
    const code = miss < 0 ? size | 8 : size;
    this.#predictor.follow(code);
    return code;
  }
}

export function toText(packet: Uint8Array): string {
  return btoa(String.fromCharCode(...packet));
}

/** Nothing for a text that is no packet. */
export function decode(text: string): Float32Array | undefined {
  const packet = bytesOf(text);
  if (packet?.byteLength !== PACKET_BYTES) return undefined;
  const predictor = new Predictor(packet.getInt16(0), Math.min(packet.getUint8(2), LAST_STEP));
  return Float32Array.from({ length: PACKET_SAMPLES }, (_, at) => {
    predictor.follow((packet.getUint8(HEADER_BYTES + (at >> 1)) >> (4 * (at & 1))) & 15);
    return predictor.sample / FULL_SCALE;
  });
}

function bytesOf(text: string): DataView | undefined {
  try {
    return new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
  } catch {
    return undefined;
  }
}
