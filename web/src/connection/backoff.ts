const FIRST_WAIT_MS = 250;
export const LONGEST_WAIT_MS = 4000;

/** How long to wait before trying again. The jitter spreads the rush after a server's restart. */
export function backoff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}
