import { advance, useHistory } from "../draft";
import { type Change, sketchOf, versionOf } from "../map/model/sketch";

/** Changes the plan, as one undo step. */
export function reshape(change: Change): void {
  advance(versionOf(change(sketchOf(useHistory.getState().present))));
}
