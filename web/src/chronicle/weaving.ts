import type { Remark } from "../chat/talk";
import type { ChronicleEntry } from "../protocol/types";

type Told = ChronicleEntry | Remark;

/** A remark follows the input whose version it was made at. The sort is stable, which keeps the rest. */
export function woven(entries: readonly ChronicleEntry[], remarks: readonly Remark[]): Told[] {
  return [...entries, ...remarks].sort((a, b) => a.version - b.version);
}

/** Who walks, if an input is nothing but a walk. */
function walker(item: Told | undefined): string | undefined {
  const [first, ...rest] = item && "events" in item ? item.events : [];
  return first?.event === "moved" && rest.length === 0 ? first.who : undefined;
}

/** Several Moves in a row are told as the last of them, or walking would crowd out all else. */
export function withoutStopovers(story: readonly Told[]): Told[] {
  return story.filter((item, place) => !walker(item) || walker(item) !== walker(story[place + 1]));
}
