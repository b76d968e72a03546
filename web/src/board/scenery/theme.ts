import type { Place } from "../geometry/floorplan";
import type { Brush } from "./brush";
import type { Chance, Hsl, Luck } from "./chance";
import type { Masonry } from "./masonry";
import type { Light, PropMaker } from "./props";

/** Something flat, painted on a Zone's floor. It may give light. */
export type Decal = (brush: Brush, place: Place, chance: Chance) => Light[];

/** Something that takes in many Zones at once. */
export type Landscape = (brush: Brush, places: readonly Place[], chance: Chance) => void;

/** A pictogram in neon, about 16 units across, in SVG's notation. */
export interface Neon {
  path: string;
  color: string;
}

/** What gives a Zone its character. */
export interface Look {
  floor: Masonry;
  decals: Decal[];
  /** Set against a wall before anything else, and only once. */
  feature?: PropMaker;
  /** Set against the walls in this order, and round again while there is room. */
  props: PropMaker[];
  /** Its props need no wall, and stand along its open borders too. */
  open?: boolean;
  /** How many to try for in each cell. */
  density: number;
  /** The colour of the light where no lamp reaches, at night. */
  ambient: string;
  /** The colour of the light in the middle of each cell. */
  glow?: string;
  /** Hung in some of the cells, which leaves dusk between the pools. */
  lamp?: PropMaker;
  /** Hung on a wall that faces a street. */
  neon?: Neon;
}

export interface Theme {
  wall: Masonry;
  /** The tone of its posts and jambs, if not the wall's own. */
  trim?: Hsl;
  street: Look;
  /** Painted over the floors, and under all else. */
  roads?: (brush: Brush, places: readonly Place[], luck: Luck) => void;
  vault: Look;
  /** Dealt to the rooms that ask for no look. */
  ordinary: [Look, ...Look[]];
  /** By `ZoneView.look`. */
  named: Record<string, Look>;
  exit: Decal;
  /** The country round the board. */
  outskirts: Landscape;
}
