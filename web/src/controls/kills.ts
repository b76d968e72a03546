import type { Horde } from "../protocol/types";

/**
 * The legal assignment that kills one step more, or fewer, of `kind`. Of several it takes the one
 * that least disturbs the kinds in `settled`, which lists those set by hand, the latest first.
 */
export function nudged(
  legal: readonly Horde[],
  current: Horde,
  kind: string,
  direction: 1 | -1,
  settled: readonly string[],
): Horde | undefined {
  const change = (horde: Horde, of: string) => (horde[of] ?? 0) - (current[of] ?? 0);
  const nearer = (one: Horde, other: Horde) =>
    [kind, ...settled]
      .map((of) => Math.abs(change(one, of)) - Math.abs(change(other, of)))
      .find(Boolean) ?? 0;
  return legal.filter((horde) => change(horde, kind) * direction > 0).sort(nearer)[0];
}
