/** Drafts that another quest took the place of. Undo alone would lose them after a while. */

import { recall, remember } from "../../app/storage";
import { currentDraft, type Draft, replaceDraft } from "../draft";
import { isSoundDraft } from "../keeping";

const MOST_KEPT = 8;

export interface PutAway {
  draft: Draft;
  /** In milliseconds since 1970. */
  at: number;
}

/** The latest first. */
export function earlierDrafts(): PutAway[] {
  try {
    const kept = recall("earlier-drafts") as PutAway[];
    return kept.filter(({ draft, at }) => isSoundDraft(draft) && Number.isFinite(at));
  } catch {
    return [];
  }
}

/** A quest that was only looked at is not kept, so that browsing pushes no work out. */
export function begin(next: Draft): void {
  const draft = currentDraft();
  const differs = (other: unknown) => JSON.stringify(other) !== JSON.stringify(draft);
  if (draft.plan && differs(recall("begun-from"))) {
    const others = earlierDrafts().filter((kept) => differs(kept.draft));
    remember("earlier-drafts", [{ draft, at: Date.now() }, ...others].slice(0, MOST_KEPT));
  }
  remember("begun-from", next);
  replaceDraft(next);
}
