import { create } from "zustand";
import { recall, remember } from "../app/storage";
import type { SeatId } from "../protocol/types";

export const LOUDEST = 2;

/** What this browser keeps from call to call. A device's id is empty for the system's own choice. */
interface Preferences {
  microphone: string;
  camera: string;
  speaker: string;
  pushToTalk: boolean;
  /** By room and seat. */
  volumes: Record<string, number>;
}

function recalled(): Preferences {
  const { microphone, camera, speaker, pushToTalk, volumes } = Object(recall("call"));
  const id = (value: unknown) => (typeof value === "string" ? value : "");
  return {
    microphone: id(microphone),
    camera: id(camera),
    speaker: id(speaker),
    pushToTalk: pushToTalk === true,
    volumes: Object(volumes),
  };
}

export const usePreferences = create<Preferences>(recalled);

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  remember("call", usePreferences.getState());
}

export function volumeOf({ volumes }: Preferences, code: string, seat: SeatId): number {
  const volume = volumes[`${code}.${seat}`] ?? 1;
  return volume >= 0 && volume <= LOUDEST ? volume : 1;
}

export function setVolume(code: string, seat: SeatId, volume: number): void {
  prefer({ volumes: { ...usePreferences.getState().volumes, [`${code}.${seat}`]: volume } });
}
