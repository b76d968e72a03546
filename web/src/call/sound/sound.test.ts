import { describe, expect, test } from "vitest";
import { decode, Encoder, PACKET_SAMPLES, SAMPLE_RATE, toText } from "./adpcm";
import { JitterBuffer, LEAST_DELAY, MOST_QUEUED } from "./jitter";
import { Packer, TRAILING_PACKETS } from "./packer";
import { Resampler } from "./resampler";

const PACKET_SECONDS = PACKET_SAMPLES / SAMPLE_RATE;

function tone(length: number, rate = SAMPLE_RATE, height = 0.5): Float32Array {
  return Float32Array.from(
    { length },
    (_, at) => height * Math.sin((2 * Math.PI * 440 * at) / rate),
  );
}

function decibelsAboveError(wanted: Float32Array, got: ArrayLike<number> = []): number {
  const energy = (samples: Float32Array) => samples.reduce((sum, it) => sum + it * it, 0);
  return 10 * Math.log10(energy(wanted) / energy(wanted.map((it, at) => it - (got[at] ?? 0))));
}

describe("the codec", () => {
  test.each([0.02, 0.5, 1])(
    "keeps a tone of height %d, with the packet before it lost",
    (height) => {
      const samples = tone(2 * PACKET_SAMPLES, SAMPLE_RATE, height);
      const encoder = new Encoder();
      encoder.encode(samples.subarray(0, PACKET_SAMPLES));
      const second = samples.subarray(PACKET_SAMPLES);
      const text = toText(encoder.encode(second));
      expect(decibelsAboveError(second, decode(text))).toBeGreaterThan(25);
      expect((text.length * 8) / PACKET_SECONDS).toBeLessThan(90_000);
    },
  );

  test.each(["", "ж", "AAAA", "A".repeat(8000)])("refuses what is no packet (%#)", (text) => {
    expect(decode(text)).toBeUndefined();
  });
});

test.each([
  [44_100, 16_000],
  [16_000, 48_000],
])("from %i to %i a second, pieces join with no seam", (from, to) => {
  const resampler = new Resampler(from, to);
  const samples = tone(from + 1, from).subarray(1);
  const pieces = [samples.subarray(0, 127), samples.subarray(127, 5000), samples.subarray(5000)];
  const converted = pieces.flatMap((piece) => resampler.convert(piece));
  expect(decibelsAboveError(tone(to, to), converted)).toBeGreaterThan(40);
});

test("silence is not sent, but for a packet before a word and a few after it", () => {
  const packets: Uint8Array[] = [];
  const packer = new Packer(SAMPLE_RATE, (packet) => packets.push(packet));
  const hum = tone(20 * PACKET_SAMPLES, SAMPLE_RATE, 0.002);
  packer.add(hum);
  expect(packets).toEqual([]);
  packer.add(tone(5 * PACKET_SAMPLES - 1));
  packer.add(hum);
  expect(packets).toHaveLength(1 + 5 + TRAILING_PACKETS);
});

describe("the jitter buffer", () => {
  const starts = (buffer: JitterBuffer, arrivals: number[]) =>
    arrivals.map((now) => buffer.place(now, PACKET_SECONDS));

  test("plays uneven packets end to end", () => {
    const even = [0, 1, 2, 3].map((n) => expect.closeTo(LEAST_DELAY + n * PACKET_SECONDS));
    expect(starts(new JitterBuffer(), [0, 0.17, 0.17, 0.2])).toEqual(even);
  });

  test("waits longer after a stall, and less again after pauses", () => {
    const buffer = new JitterBuffer();
    expect(starts(buffer, [0, 0.3])[1]).toBeGreaterThan(0.3 + LEAST_DELAY + 0.01);
    expect(starts(buffer, [2, 4, 6, 8, 10]).at(-1)).toBeCloseTo(10 + LEAST_DELAY);
  });

  test("drops a backlog", () => {
    const played = starts(new JitterBuffer(), Array(100).fill(0)).flatMap((start) => start ?? []);
    expect(Math.max(...played)).toBeLessThanOrEqual(MOST_QUEUED);
  });
});
