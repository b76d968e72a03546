import { useState } from "react";
import { complain } from "../app/complain";
import { useOpenRoom } from "../connection";
import { askAsSeat } from "./requests";
import { saveFile } from "./saveFile";

/** One of the room's files. It is named for the quest, as the room's code would let others in. */
export function useDownload(what: "game" | "report", extension: string) {
  const { store } = useOpenRoom();
  const [busy, setBusy] = useState(false);

  async function download(init?: RequestInit): Promise<boolean> {
    if (busy) return false;
    setBusy(true);
    const { room, view } = store.getState();
    const outcome = await askAsSeat(room.code, what, init, (response) => response.blob());
    setBusy(false);
    if (!outcome.ok) complain(outcome.reason);
    else saveFile(outcome.value, `${view?.quest.id.split("/").at(-1)}-${view?.round}.${extension}`);
    return outcome.ok;
  }

  return { busy, download };
}
