/** A remark follows the input whose version it was made at. The sort is stable, which keeps the rest. */
export function woven<Entry extends { version: number }, Remark extends { version: number }>(
  entries: readonly Entry[],
  remarks: readonly Remark[],
): (Entry | Remark)[] {
  return [...entries, ...remarks].sort((a, b) => a.version - b.version);
}
