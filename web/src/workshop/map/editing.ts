/** The draft as a map, and the one way to change it as one. */

import i18next from "i18next";
import { toast } from "../../ui";
import { advance, useHistory, type Version } from "../draft";
import { type Change, Refusal, type Sketch, sketchOf, versionOf } from "./model/sketch";

let latest: { version: Version; sketch: Sketch } | undefined;

/** The plan stays the same object for as long as the drawing is the same. */
function read(version: Version): Sketch {
  if (latest?.version !== version) {
    const { draft, origin } = version;
    const same = latest?.version.draft.plan === draft.plan && latest.version.origin === origin;
    const plan = same ? latest?.sketch.plan : undefined;
    latest = { version, sketch: plan ? { plan, draft } : sketchOf(version) };
  }
  return latest.sketch;
}

export const useSketch = (): Sketch => useHistory(({ present }) => read(present));

/** For event handlers. */
export const currentSketch = (): Sketch => read(useHistory.getState().present);

/** One undo step. If the change is refused, says why and returns false. */
export function changeMap(change: Change, mergeKey?: string): boolean {
  const { present } = useHistory.getState();
  const before = read(present);
  try {
    const after = change(before);
    // A plan that is not redrawn stays as its author typed it.
    advance(
      after.plan === before.plan ? { ...present, draft: after.draft } : versionOf(after),
      mergeKey,
    );
    // It is the one thing that can go with a Zone unseen.
    if ((after.draft.goals?.length ?? 0) < (before.draft.goals?.length ?? 0))
      toast(i18next.t("goalGone", { ns: "workshop-map" }));
    return true;
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    toast(i18next.t(`refused.${cause.reason}`, { ns: "workshop-map" }), "trouble");
    return false;
  }
}
