import { useEffect } from "react";
import { create } from "zustand";
import type { Fault } from "../../protocol/types";
import { takeTool } from "../map/hand";
import { light, type Path, reveal, useSpotlight } from "../spotlight";
import { pathOf } from "./wording";

/** The same for the same fault in the next verdict. */
export const identity = ({ id, path, params }: Fault): string => JSON.stringify([id, path, params]);

/** A fault that was chosen stays lit until it is mended, except while another is pointed at. */
const useAttention = create<{ pointed?: string; chosen?: string }>(() => ({}));

export const pointAt = (fault?: Fault): void =>
  useAttention.setState({ pointed: fault && identity(fault) });

/** These are found in one place, and mended on the map in another. */
const MENDED_AT: Record<string, Path> = {
  unreachable: ["plan"],
  "no-exit": ["exit"],
  "no-such-objective": ["objectives"],
  "no-objectives": ["objectives"],
  "no-spawns": ["spawns"],
  "no-companions": ["companions"],
};

export function goMend(fault: Fault): void {
  useAttention.setState({ pointed: undefined, chosen: identity(fault) });
  // The thing is where it was meant to be, and what it lacks is a way in.
  if (fault.id === "unreachable") takeTool("door");
  reveal(MENDED_AT[fault.id] ?? pathOf(fault));
}

/** Lights the place of whichever of these faults has the reader's attention. */
export function useFaultLight(faults: readonly Fault[]): void {
  const { pointed, chosen } = useAttention();
  const find = (wanted?: string) => faults.find((fault) => identity(fault) === wanted);
  const { zones = [], doors = [] } = find(pointed) ?? find(chosen) ?? {};
  // As text, so that a new verdict with the same places does not move the map.
  const places = zones.length + doors.length > 0 && JSON.stringify({ zones, doors });
  useEffect(() => {
    if (!places) return;
    light(JSON.parse(places));
    return () => light(null);
  }, [places]);
  // A form lights its own places while it is pointed at, and then leaves the map dark.
  const dark = useSpotlight(({ lit }) => lit === null);
  useEffect(() => {
    if (dark && places) light(JSON.parse(places));
  }, [dark, places]);
  const mended = chosen !== undefined && !find(chosen);
  useEffect(() => {
    if (mended) useAttention.setState({ chosen: undefined });
  }, [mended]);
}
