import { heldSeat, type Trouble } from "../connection";
import type { Refusal } from "../protocol/types";

/** A refusal comes with the server's own account of its cause, which is in English. */
export type Answered<T> = { ok: true; value: T } | { ok: false; reason: Trouble; cause?: string };

/** For what is not plain JSON both ways, or needs a seat. */
export async function exchange<T>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<T>,
): Promise<Answered<T>> {
  try {
    const response = await fetch(`/api/${path}`, init);
    if (response.ok) return { ok: true, value: await read(response) };
    const { reason, message }: Partial<Refusal> = await response.json();
    return { ok: false, reason: reason ?? "unreachable", cause: message };
  } catch {
    return { ok: false, reason: "unreachable" };
  }
}

export function askAsSeat<T>(
  code: string,
  what: string,
  init: RequestInit = {},
  read: (response: Response) => Promise<T> = (response) => response.json(),
): Promise<Answered<T>> {
  const headers = { authorization: `Bearer ${heldSeat(code)?.token}` };
  return exchange(`rooms/${code}/${what}`, { ...init, headers }, read);
}
