import { type Draft, edit } from "../../draft";
import type { Path } from "../../spotlight";

const isEmpty = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** A copy with the value at this path. `undefined` takes a table's key away. */
export function placed<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  if (Array.isArray(whole)) {
    return whole.map((part, place) => (place === key ? placed(part, rest, value) : part)) as Whole;
  }
  const parts = new Map<string, unknown>(Object.entries(whole ?? {}));
  const part = placed(parts.get(`${key}`), rest, value);
  if (part === undefined) parts.delete(`${key}`);
  else parts.set(`${key}`, part);
  return Object.fromEntries(parts) as Whole;
}

/** A file leaves out what is empty or as usual, so that undoing a change by hand leaves no trace. */
export const unless = <Value>(value: Value, usual?: Value): Value | undefined =>
  value === usual || isEmpty(value) ? undefined : value;

export function put(path: Path, value: unknown, mergeKey?: string): void {
  edit((draft: Draft) => placed(draft, path, value), mergeKey);
}
