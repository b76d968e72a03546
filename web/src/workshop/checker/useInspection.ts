/** The server's latest verdict on the draft. One request is under way at a time. */

import { useEffect } from "react";
import { create } from "zustand";
import type { Trouble } from "../../connection/api";
import type { Inspection } from "../../protocol/types";
import { currentDraft, type Draft, useDraft } from "../draft";
import { passes, rest, workshop } from "../requests";
import { withoutRepeats } from "./repeats";

export { useFaultText } from "./wording";

const QUIET_MS = 180;

interface Latest extends Inspection {
  /** The draft that it is about. */
  of?: Draft;
  /** Why the draft as it stands could not be checked. */
  trouble?: Trouble;
}

const useLatest = create<Latest>(() => ({ faults: [] }));

let underWay = false;
let timer: ReturnType<typeof setTimeout> | undefined;

async function catchUp(): Promise<void> {
  if (underWay) return;
  underWay = true;
  for (let failures = 0; useLatest.getState().of !== currentDraft(); ) {
    const draft = currentDraft();
    const outcome = await workshop.check(draft);
    if (outcome.ok) {
      const faults = withoutRepeats(outcome.value.faults);
      useLatest.setState({ ...outcome.value, faults, of: draft }, true);
    } else if (passes(outcome.reason)) {
      useLatest.setState({ trouble: outcome.reason });
      await rest(failures++);
    } else useLatest.setState({ faults: [], of: draft, trouble: outcome.reason }, true);
  }
  underWay = false;
}

/** Until it is `settled`, the faults and the view are those of an earlier draft. */
export function useInspection(): Latest & { settled: boolean } {
  const draft = useDraft();
  const latest = useLatest();
  useEffect(() => {
    if (useLatest.getState().of === draft) return;
    clearTimeout(timer);
    timer = setTimeout(catchUp, QUIET_MS);
  }, [draft]);
  return { ...latest, settled: latest.of === draft };
}
