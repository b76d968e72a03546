import { create } from "zustand";
import { recall, remember } from "../app/storage";
import { SOUNDS, type Sound } from "./sounds";
import { RATE, render } from "./synthesis";

interface Loudness {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
}

function remembered(): Loudness {
  const { volume, muted } = (recall("sound") ?? {}) as Record<string, unknown>;
  const valid = typeof volume === "number" && volume >= 0 && volume <= 1;
  return { volume: valid ? volume : 0.7, muted: muted === true };
}

export const useLoudness = create<Loudness>(remembered);

export function setLoudness(change: Partial<Loudness>): void {
  useLoudness.setState(change);
  wake();
  remember("sound", useLoudness.getState());
}

/** The same sound again within this many seconds would only be louder. */
const LEAST_GAP = 0.09;

let context: AudioContext | undefined;
const buffers = new Map<Sound, AudioBuffer>();
const lastPlayed = new Map<Sound, number>();

function wake(): void {
  if (useLoudness.getState().muted) return;
  context ??= new AudioContext();
  // A phone suspends it for a call or a locked screen. If it cannot resume, the next gesture tries.
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Browsers allow sound only after a gesture. Returns the function that stops waiting for one. */
export function wakeOnGestures(): () => void {
  const listening = new AbortController();
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, wake, { capture: true, signal: listening.signal });
  }
  if (navigator.userActivation?.hasBeenActive) wake();
  return () => listening.abort();
}

function bufferOf(name: Sound): AudioBuffer {
  const known = buffers.get(name);
  if (known) return known;
  const samples = render(SOUNDS[name]);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}

/** Plays now or never: sounds kept for a sleeping speaker would all come at once. */
export function sound(name: Sound): void {
  const { volume, muted } = useLoudness.getState();
  if (muted || context?.state !== "running") return;
  if (context.currentTime - (lastPlayed.get(name) ?? -Infinity) < LEAST_GAP) return;
  lastPlayed.set(name, context.currentTime);
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(name) });
  // Squared, since the ear hears ratios.
  source.connect(new GainNode(context, { gain: volume ** 2 })).connect(context.destination);
  source.start();
}
