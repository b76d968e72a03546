import type { Fault } from "../../protocol/types";
import { amend, doorName } from "../map/model/references";
import { type Change, namesIn } from "../map/model/sketch";
import { removeZone } from "../map/model/zones";
import { tabOf } from "../spotlight";

/** What mends a lock with no door, or a thing in a Zone that is not drawn. */
export function strayRemoval({ id, path = [], params = {} }: Fault): Change | undefined {
  if (id === "no-such-door") {
    const door = doorName([`${params.one}`, `${params.other}`]);
    return ({ plan, draft }) => {
      const locks = draft.locks?.filter(({ between }) => doorName(between) !== door);
      return { plan, draft: amend(draft, { locks }) };
    };
  }
  const unknown = params.what === "zone" && tabOf(path) === "zone" && params.name;
  const zone = id === "vault-door-astray" ? params.zone : unknown;
  if (!zone) return undefined;
  // The verdict may be older than a Zone of that name.
  return (sketch) => (namesIn(sketch).has(`${zone}`) ? sketch : removeZone(sketch, `${zone}`));
}
