import { useState } from "react";
import { complain } from "../app/complain";
import { useOpenRoom } from "../connection";
import { askAsSeat } from "./requests";

/** Safari reads a blob some time after the click. */
const KEPT_FOR_MS = 60_000;

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}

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
    else save(outcome.value, `${view?.quest.id.split("/").at(-1)}-${view?.round}.${extension}`);
    return outcome.ok;
  }

  return { busy, download };
}
