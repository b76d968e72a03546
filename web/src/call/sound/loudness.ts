const QUIETEST_DECIBELS = -60;
/** On the scale of `loudness`: -45 dB. */
export const SPEECH = 0.25;

/** From 0, a quiet room, to 1, full scale, in even steps of decibels. */
export function loudness(samples: Float32Array): number {
  let energy = 0;
  for (const sample of samples) energy += sample * sample;
  const decibels = 10 * Math.log10(energy / samples.length);
  return Math.min(Math.max(1 - decibels / QUIETEST_DECIBELS, 0), 1);
}
