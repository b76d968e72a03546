import type { Box, Shift, View } from "../protocol/types";

export interface Place {
  who: string;
  slot: string;
}

/** A draft is a list of these, so that it outlives a discard made meanwhile. */
export type Swap = readonly [Place, Place];

export function samePlace(one: Place | undefined, other: Place): boolean {
  return one?.who === other.who && one.slot === other.slot;
}

function through(swaps: readonly Swap[], start: Place): Place {
  return swaps.reduce(
    (place, [one, other]) =>
      samePlace(one, place) ? other : samePlace(other, place) ? one : place,
    start,
  );
}

/** The item that the draft leaves in a place. */
export function itemAt(view: View, swaps: readonly Swap[], place: Place) {
  const { who, slot } = through(swaps.toReversed(), place);
  return view.survivors[who]?.gear[slot];
}

export function fits(view: View, box: Box, card: string, { who, slot }: Place): boolean {
  const usual = box.equipment[card]?.fits.some((kind) => kind === box.slots[slot]);
  return Boolean(usual || view.id_cards[who]?.also[slot]?.includes(card));
}

/** Whether each of the two cards fits where the other lies. */
export function canSwap(view: View, box: Box, swaps: readonly Swap[], [one, other]: Swap): boolean {
  const goes = (from: Place, to: Place) => {
    const item = itemAt(view, swaps, from);
    return !item || fits(view, box, item.card, to);
  };
  return !samePlace(one, other) && goes(one, other) && goes(other, one);
}

export function shiftsOf(view: View, swaps: readonly Swap[]): Shift[] {
  return Object.entries(view.survivors).flatMap(([owner, { gear }]) =>
    Object.entries(gear).flatMap(([slot, { card }]) => {
      const from = { who: owner, slot };
      const to = through(swaps, from);
      return samePlace(from, to) ? [] : [{ card, owner, slot, to: to.who, to_slot: to.slot }];
    }),
  );
}
