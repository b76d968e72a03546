import type { Place } from "../geometry/floorplan";
import type { Chance } from "./chance";
import type { Look, Theme } from "./theme";

export interface Cast {
  place: Place;
  look: Look;
}

/** Rooms with no look that the theme knows are dealt one in turn, so that neighbours differ. */
export function castLooks(places: readonly Place[], theme: Theme, chance: Chance): Cast[] {
  const named = ({ look = "" }: Place) => theme.named[look];
  const deck = chance.shuffled(theme.ordinary);
  const rooms = places.filter((place) => place.kind === "room" && !named(place));
  return places.map((place) => {
    const dealt = deck.at(rooms.indexOf(place) % deck.length) ?? theme.ordinary[0];
    const usual = place.kind === "room" ? dealt : theme[place.kind];
    return { place, look: named(place) ?? usual };
  });
}
