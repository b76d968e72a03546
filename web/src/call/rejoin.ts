/** What takes a reloaded tab back into its call. No other tab sees it, and it soon goes stale. */

const KEY = "shamble.rejoin";
export const FRESH_FOR_MS = 120_000;

export interface Entrance {
  microphone: boolean;
  muted: boolean;
  camera: boolean;
}

/** Without an entrance, forgets the last one. */
export function noteEntrance(code: string, entrance?: Entrance): void {
  try {
    if (!entrance) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ code, entrance, at: Date.now() }));
  } catch {
    // Where storage is refused, a reload costs a click.
  }
}

export function notedEntrance(room: string): Entrance | undefined {
  try {
    const { code, entrance, at } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return code === room && Date.now() - at < FRESH_FOR_MS ? entrance : undefined;
  } catch {
    return undefined;
  }
}
