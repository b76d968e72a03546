import { create } from "zustand";
import type { SeatId } from "../protocol/types";
import type { Route } from "./mesh/peer";
import type { Callers } from "./roster";
import type { Showing } from "./signals";

export type Source = "microphone" | "camera";
export type Fault = "insecure" | "refused" | "missing" | "busy";

export interface Device {
  track?: MediaStreamTrack;
  /** The browser may be asking for permission. */
  opening?: boolean;
  fault?: Fault;
}

/** The call, as the page draws it. */
export interface CallState extends Record<Source, Device> {
  joined: boolean;
  callers: Callers;
  routes: ReadonlyMap<SeatId, Route>;
  pictures: ReadonlyMap<SeatId, MediaStreamTrack>;
  speaking: readonly SeatId[];
  /** Of this microphone, muted or not, from 0 to 1. */
  level: number;
  devices: readonly MediaDeviceInfo[];
  muted: boolean;
  /** The push-to-talk key or button is down. */
  held: boolean;
  test: "recording" | "playing" | undefined;
  /** The browser plays nothing until the page is touched. */
  blocked: boolean;
}

export const OUT_OF_THE_CALL: Omit<CallState, "callers" | "devices"> = {
  joined: false,
  routes: new Map(),
  pictures: new Map(),
  speaking: [],
  level: 0,
  microphone: {},
  camera: {},
  muted: false,
  held: false,
  test: undefined,
  blocked: false,
};

export const useCall = create<CallState>(() => ({
  ...OUT_OF_THE_CALL,
  callers: new Map(),
  devices: [],
}));

/** What the others get of this microphone. A test is private. */
export function voiceOf(state: CallState, pushToTalk: boolean): Showing["voice"] {
  if (!state.microphone.track) return "none";
  return !state.test && (pushToTalk ? state.held : !state.muted) ? "open" : "muted";
}

export const DEVICE_KINDS = {
  microphone: "audioinput",
  camera: "videoinput",
  speaker: "audiooutput",
} as const satisfies Record<string, MediaDeviceKind>;

export function isOn({ track, opening }: Device): boolean {
  return track !== undefined || opening === true;
}
