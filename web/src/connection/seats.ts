/** The seats that this browser holds. Read afresh each time, as another tab may have written. */

import { recall, remember } from "../app/storage";
import type { Grant } from "../protocol/types";

export interface HeldSeat extends Pick<Grant, "code" | "token"> {
  /** When it was last opened here, in milliseconds since the epoch. */
  visited: number;
  /** The server had no such room. It may have been started on the wrong data, so the token stays. */
  missing?: true;
}

function isHeldSeat(seat: Partial<HeldSeat> | null): seat is HeldSeat {
  return (
    typeof seat?.code === "string" &&
    typeof seat.token === "string" &&
    typeof seat.visited === "number"
  );
}

/** A code without its case and its dash, which do not matter. */
export function bareCode(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/** The latest visited first. */
export function heldSeats(): HeldSeat[] {
  const stored = recall("seats");
  return Array.isArray(stored) ? stored.filter(isHeldSeat) : [];
}

export function heldSeat(code: string): HeldSeat | undefined {
  return heldSeats().find((seat) => bareCode(seat.code) === bareCode(code));
}

const without = (code: string) => heldSeats().filter((seat) => seat.code !== code);

export function holdSeat({ code, token }: Pick<Grant, "code" | "token">): void {
  remember("seats", [{ code, token, visited: Date.now() }, ...without(code)]);
}

export function forgetSeat(code: string): void {
  remember("seats", without(code));
}

export function markMissing(code: string): void {
  const held = heldSeat(code);
  if (held) remember("seats", [...without(held.code), { ...held, missing: true }]);
}

/** A request for an absent player's seat, which the host has not answered. One at a time. */
export interface Knock extends Pick<Grant, "code" | "token"> {
  number: number;
  /** The seat's. */
  name: string;
}

export function pendingKnock(code: string): Knock | undefined {
  const knock = recall("knock") as Knock | null;
  const whole = typeof knock?.code === "string" && typeof knock.token === "string";
  return whole && bareCode(knock.code) === bareCode(code) ? knock : undefined;
}

export function keepKnock(knock: Knock | null): void {
  remember("knock", knock);
}
