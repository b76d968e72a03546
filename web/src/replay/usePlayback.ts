import { useEffect, useMemo, useState } from "react";
import { type Beat, scriptOf } from "../film/script";
import { roundAfter, roundBefore, type Still } from "./stills";

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** How long an input's outcome stays, after its film or in place of one. */
const REST_MS = { filmed: 350, unfilmed: 1200 };

function filmOf(stills: readonly Still[], at: number, speed: number): Beat[] {
  const [before, after] = [stills[at - 1], stills[at]];
  if (!before || !after || after.opens === "rewind") return [];
  const beats = scriptOf(after.events, before.view, after.view);
  return beats.map((beat) => ({ ...beat, ms: beat.ms / speed }));
}

export type Playback = ReturnType<typeof usePlayback>;

export function usePlayback(stills: readonly Still[]) {
  // Without a `frame`, the input at `at` is shown as it came out.
  const [{ at, frame }, setPlace] = useState<{ at: number; frame?: number }>({ at: 0 });
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = stills.length - 1;
  const film = useMemo(() => filmOf(stills, at, speed), [stills, at, speed]);
  const beat = frame === undefined ? undefined : film[frame];

  useEffect(() => {
    if (!playing) return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(
      () => {
        if (beat) setPlace({ at, frame: (frame ?? 0) + 1 });
        else if (at < last) setPlace({ at: at + 1, frame: calm ? undefined : 0 });
        else setPlaying(false);
      },
      beat?.ms ?? REST_MS[calm ? "unfilmed" : "filmed"] / speed,
    );
    return () => clearTimeout(timer);
  }, [playing, at, frame, beat, last, speed]);

  function goTo(place: number): void {
    setPlaying(false);
    setPlace({ at: Math.min(Math.max(place, 0), last) });
  }

  return {
    at,
    last,
    beat,
    playing,
    speed,
    setSpeed,
    goTo,
    back: () => goTo(at - 1),
    on: () => goTo(at + 1),
    roundBack: () => goTo(roundBefore(stills, at)),
    roundOn: () => goTo(roundAfter(stills, at)),
    toggle() {
      setPlace({ at: !playing && at === last ? 0 : at });
      setPlaying(!playing);
    },
  };
}
