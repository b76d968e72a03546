import type { Fault } from "../../protocol/types";
import type { Draft } from "../draft";
import type { Path, ZoneId } from "../spotlight";
import { strayRemoval } from "./removal";

/** The Zone whose fields hold this key. None, if the key is about the whole map. */
export function zoneAt(path: Path, draft: Draft, faults: readonly Fault[]): ZoneId | undefined {
  const [key, entry] = path;
  const here = faults.filter((fault) => `${fault.path}` === `${path}`);
  if (here.some(strayRemoval)) return undefined;
  switch (key) {
    case "spawns":
    case "objectives":
      return draft[key]?.[Number(entry)]?.at;
    case "locks":
      return draft.locks?.[Number(entry)]?.between[0];
    case "dark":
      return draft.dark?.[Number(entry)];
    case "looks":
    case "loot":
    case "vaults":
    case "zombies":
      return entry?.toString() ?? here[0]?.zones?.[0] ?? Object.keys(draft[key] ?? {})[0];
    default:
      return undefined;
  }
}
