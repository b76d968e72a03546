import { describe, expect, test } from "vitest";
import { SOUNDS, type Sound } from "./sounds";
import { RATE, render } from "./synthesis";

const peakOf = (samples: Float32Array) => samples.reduce((top, x) => Math.max(top, Math.abs(x)), 0);

/** Of its loudest twentieth of a second, in decibels under full scale. */
function loudnessOf(name: Sound): number {
  const samples = render(SOUNDS[name]);
  const span = RATE / 20;
  const powers = Array.from({ length: Math.ceil(samples.length / span) }, (_, n) =>
    samples.subarray(n * span, (n + 1) * span).reduce((sum, x) => sum + (x * x) / span, 0),
  );
  return 10 * Math.log10(Math.max(...powers));
}

describe.each(Object.keys(SOUNDS) as Sound[])("%s", (name) => {
  const samples = render(SOUNDS[name]);

  test("is heard, and leaves room for a second sound and for voices", () => {
    expect(peakOf(samples)).toBeLessThan(0.5);
    expect(loudnessOf(name)).toBeGreaterThan(-32);
    expect(loudnessOf(name)).toBeLessThan(-13);
  });

  test("is short, and begins and ends without a click", () => {
    expect(samples.length / RATE).toBeLessThan(2.5);
    expect(samples[0]).toBe(0);
    expect(peakOf(samples.subarray(-RATE / 1000))).toBeLessThan(0.001);
  });
});

test("the call to play stands out from a ping, a remark and a footstep", () => {
  for (const soft of ["ping", "chat", "step"] as const) {
    expect(loudnessOf("turn") - loudnessOf(soft)).toBeGreaterThan(4);
  }
});

test("a tone has the pitch that it is given", () => {
  const samples = render([{ source: "tone", pitch: 440, gain: 1, length: 1 }]);
  const rises = samples.filter((x, n) => x > 0 && (samples[n - 1] ?? 0) <= 0);
  expect(Math.abs(rises.length - 440)).toBeLessThanOrEqual(1);
});
