import { own } from "../../app/own";
import type { View } from "../../protocol/types";
import { middleOfEdge, type Place } from "../geometry/floorplan";
import type { Piece } from "../geometry/layout";
import { around, enclose, type Rect } from "../geometry/shapes";
import type { Mark, Marks } from "../marks";

/** Something in a Zone that can be pressed. `kind` and `id` are those of its button. */
export interface Thing {
  kind: "target" | "door" | "objective" | "loot" | "survivor";
  id: string;
  rect: Rect;
  mark: Mark;
}

const DOOR_SIZE = 44;

/** What is on offer comes first. */
export function thingsIn(place: Place, { board }: View, all: Piece[], marks: Marks = {}): Thing[] {
  const zone = place.id;
  const pieces = all.filter((piece) => piece.zone === zone);
  const things: Thing[] = [];
  function add(kind: Thing["kind"], id: string, rect: Rect, mark?: Mark) {
    if (mark) things.push({ kind, id, rect, mark });
  }

  const horde = pieces.flatMap(({ item, rect }) => (item.type === "zombies" ? [rect] : []));
  if (horde.length > 0) add("target", zone, enclose(horde), own(marks.targets, zone));
  for (const { item, rect } of pieces) {
    if (item.type === "objective") add("objective", zone, rect, own(marks.objectives, zone));
    if (item.type === "loot") add("loot", item.card, rect, own(marks.loot, zone)?.[item.card]);
  }
  for (const [id, { zones, edges }] of Object.entries(board.doors)) {
    const rect = edges[0]
      ? around(middleOfEdge(edges[0]), DOOR_SIZE)
      : place.hatches.find(({ door }) => door === id)?.rect;
    if (rect && zones.includes(zone)) add("door", id, rect, marks.doors?.[id]);
  }
  for (const { item, rect } of pieces) {
    if ("who" in item) add("survivor", item.who, rect, marks.survivors?.[item.who]);
  }
  return things.sort((one, other) => Number(!!one.mark.quiet) - Number(!!other.mark.quiet));
}
