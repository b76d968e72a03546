import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { useOpenRoom } from "../connection";
import { useSelection } from "../controls/selection";
import type { View } from "../protocol/types";
import { TableContext, useTable } from "../table/context";
import { ProjectorContext } from "./context";
import { PACES, usePace } from "./pace";
import { Projector } from "./projector";
import { useSoundtrack } from "./soundtrack";

/** Nobody watches a hidden tab, so nothing waits in it. */
const stretch = () => (document.hidden ? 0 : PACES[usePace.getState().pace]);

/** What a player has begun to do is drawn on the real board. */
const BEGINNINGS = ["attack", "proposed", "picks", "held", "notice", "suggestion"] as const;

function useRunning(projector: Projector): void {
  const { store } = useOpenRoom();
  useEffect(() => {
    const skip = () => projector.skip();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && skip(), { signal });
    document.addEventListener("visibilitychange", skip, { signal });
    const stops = [
      store.subscribe((now, then) => {
        if (now.busy && !then.busy) skip();
        projector.follow(now, then);
      }),
      useSelection.subscribe((now, then) => {
        if (BEGINNINGS.some((key) => now[key] && now[key] !== then[key])) skip();
      }),
      usePace.subscribe(({ pace }) => pace === "off" && skip()),
    ];
    return () => {
      for (const stop of stops) stop();
      listening.abort();
      skip();
    };
  }, [projector, store]);
}

/** The real view, but for what would give the film's ending away. Controls need the rest. */
function unspoiled(real: View, shown: View): View {
  const survivors = Object.entries(real.survivors).map(([who, survivor]) => {
    const { wounds, status } = shown.survivors[who] ?? survivor;
    return [who, { ...survivor, wounds, ...(survivor.status === "dead" && { status }) }];
  });
  const { round, phase, clock } = shown;
  return { ...real, round, phase, clock, survivors: Object.fromEntries(survivors) };
}

/** Plays what happens in the room, in pictures and sound, for the screen within. */
export function Film({ children }: { children: ReactNode }) {
  const table = useTable();
  const [projector] = useState(() => new Projector(stretch));
  useRunning(projector);
  useSoundtrack(projector);
  // The whole screen is drawn again only when something that it shows has changed.
  const held = useStore(projector.store, ({ frame }) => {
    if (!frame?.horde || frame.encore) return undefined;
    return JSON.stringify([
      frame.view.survivors,
      frame.view.round,
      frame.view.phase,
      frame.view.clock,
    ]);
  });
  const seen = useMemo(() => {
    const shown = held && projector.store.getState().frame?.view;
    return shown ? { ...table, view: unspoiled(table.view, shown) } : table;
  }, [table, held, projector]);
  return (
    <ProjectorContext value={projector}>
      <TableContext value={seen}>{children}</TableContext>
    </ProjectorContext>
  );
}
