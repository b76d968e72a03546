/** What browsers tell each other about the call. The server passes it on unread. */

import type { SeatId } from "../protocol/types";

const VOICES = ["open", "muted", "none"] as const;

/** What a caller shows the others. */
export interface Showing {
  voice: (typeof VOICES)[number];
  camera: boolean;
  /** The seats that get no picture for now, to leave room for the sound. */
  spared: SeatId[];
}

export interface Caller extends Showing {
  /** One for each join, because a seat may be open in several tabs. */
  session: string;
  /** Of two tabs of one seat, the higher stays in the call. */
  rank: number;
}

export type RosterSignal =
  { kind: "who" } | ({ kind: "here" } & Caller) | { kind: "bye"; session: string };

/** `line` names one of a pair's connections, and `round` counts the offers on it. */
export interface Description {
  kind: "offer" | "answer";
  line: string;
  round: number;
  sdp: string;
}

export type PairSignal =
  | Description
  | { kind: "candidate"; line: string; candidate: RTCIceCandidateInit }
  | { kind: "mend" };

/** `from` and `to` are sessions. */
export type Signal = RosterSignal | (PairSignal & { from: string; to: string });

type Check = (value: unknown) => boolean;
const text: Check = (value) => typeof value === "string";
const addressed = { from: text, to: text };
const described = { ...addressed, line: text, round: Number.isFinite, sdp: text };

const FIELDS: Record<Signal["kind"], Record<string, Check>> = {
  who: {},
  here: {
    session: text,
    rank: Number.isFinite,
    voice: (value) => VOICES.some((voice) => voice === value),
    camera: (value) => typeof value === "boolean",
    spared: Array.isArray,
  },
  bye: { session: text },
  offer: described,
  answer: described,
  candidate: { ...addressed, line: text, candidate: (value) => value instanceof Object },
  mend: addressed,
};

/** Nothing for what is no signal: another player's browser may send anything. */
export function readSignal(data: string): Signal | undefined {
  try {
    const signal = JSON.parse(data);
    if (!Object.hasOwn(FIELDS, signal.kind)) return undefined;
    const fields = Object.entries(FIELDS[signal.kind as Signal["kind"]]);
    return fields.every(([name, fits]) => fits(signal[name])) ? signal : undefined;
  } catch {
    return undefined;
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
