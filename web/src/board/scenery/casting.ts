import type { Place } from "../geometry/floorplan";
import type { Look, Theme } from "./theme";

export interface Cast {
  place: Place;
  look: Look;
}

/** Names that follow each other, as neighbours' do, get numbers that do. */
const numberOf = (name: string) => [...name].reduce((sum, sign) => sum + sign.charCodeAt(0), 0);

/** A room with no look that the theme knows gets one by its name, whatever else is on the board. */
export function castLooks(places: readonly Place[], theme: Theme): Cast[] {
  const { named, ordinary } = theme;
  return places.map((place) => {
    const dealt = ordinary[numberOf(place.id) % ordinary.length] ?? ordinary[0];
    const usual = place.kind === "room" ? dealt : theme[place.kind];
    return { place, look: named[place.look ?? ""] ?? usual };
  });
}
