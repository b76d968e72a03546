import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useOpenRoom, useRoom } from "../../connection";
import { bindKeys } from "../keys";
import { watchForTrouble } from "../notices";
import { notedEntrance } from "../rejoin";
import { playersOf } from "../roster";
import { Switchboard } from "../switchboard";

const SwitchboardContext = createContext<Switchboard | undefined>(undefined);

/** None for an onlooker. */
export function useSwitchboard(): Switchboard | undefined {
  return use(SwitchboardContext);
}

/** Keeps the call up from the lobby through each game. */
export function CallProvider({ children }: { children: ReactNode }) {
  const room = useOpenRoom();
  const isPlayer = useRoom((state) => playersOf(state).includes(state.seat));
  const [switchboard, setSwitchboard] = useState<Switchboard>();

  useEffect(() => {
    if (!isPlayer) return;
    const switchboard = new Switchboard(room);
    const gone = new AbortController();
    const unwatch = watchForTrouble(room);
    const rejoin = () => {
      const entrance = notedEntrance(room.store.getState().room.code);
      if (entrance) switchboard.join(entrance);
    };
    bindKeys(() => switchboard.toggleMicrophone(), gone.signal);
    addEventListener("pagehide", () => switchboard.hangUp(), { signal: gone.signal });
    addEventListener("pageshow", ({ persisted }) => persisted && rejoin(), { signal: gone.signal });
    rejoin();
    setSwitchboard(switchboard);
    return () => {
      gone.abort();
      unwatch();
      switchboard.close();
      setSwitchboard(undefined);
    };
  }, [room, isPlayer]);

  return <SwitchboardContext value={switchboard}>{children}</SwitchboardContext>;
}
