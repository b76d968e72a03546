import { useEffect, useState } from "react";
import { useOpenRoom } from "../connection";
import { useTable } from "../table/context";
import { digestOf } from "./digest";
import { type Line, passageOf } from "./lines";

/** What happens within this long, as when a bot plays fast, is told as one. */
const GATHER_MS = 1200;
/** Long enough for the reader to have taken it. After that the chronicle has it. */
const LINGER_MS = 8000;

/** Reads the chronicle aloud as it grows, whether or not it is on the screen. */
export function Herald() {
  const { store, actions } = useOpenRoom();
  const { box } = useTable();
  const [heard, setHeard] = useState<{ version: number; text: string }>();

  useEffect(() => {
    let lines: Line[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tell() {
      setHeard({ version: store.getState().version, text: digestOf(lines) });
      lines = [];
      timer = setTimeout(() => setHeard(undefined), LINGER_MS);
    }
    const stop = actions.onEvents((events) => {
      const { view } = store.getState();
      if (!view) return;
      if (lines.length === 0) {
        clearTimeout(timer);
        timer = setTimeout(tell, GATHER_MS);
      }
      lines.push(...passageOf(events, { ...view, box }));
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store, actions, box]);

  return (
    <div className="visually-hidden" aria-live="polite" data-herald>
      {heard && <p key={heard.version}>{heard.text}</p>}
    </div>
  );
}
