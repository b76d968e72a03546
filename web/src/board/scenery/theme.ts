import type { Place } from "../geometry/floorplan";
import type { Brush } from "./brush";
import type { Chance } from "./chance";
import type { Masonry } from "./masonry";
import type { Light, PropMaker } from "./props";

/** Something flat, painted on a Zone's floor. It may give light. */
export type Decal = (brush: Brush, place: Place, chance: Chance) => Light[];

/** What gives a Zone its character. */
export interface Look {
  floor: Masonry;
  decals: Decal[];
  /** Set against a wall before anything else, and only once. */
  feature?: PropMaker;
  /** Set against the walls in this order, and round again while there is room. */
  props: PropMaker[];
  /** How many to try for in each cell. */
  density: number;
  /** The colour of the light where no lamp reaches. */
  ambient: string;
  /** The colour of the light in the middle of each cell. */
  glow?: string;
  /** Hung in some of the cells, which leaves dusk between the pools. */
  lamp?: PropMaker;
}

export interface Theme {
  wall: Masonry;
  street: Look;
  vault: Look;
  /** Dealt to the rooms that ask for no look. */
  ordinary: [Look, ...Look[]];
  /** By `ZoneView.look`. */
  named: Record<string, Look>;
  exit: Decal;
  /** The country round the board, and one of the things that stand in it, painted at the origin. */
  outskirts: { ground: string; growth: (brush: Brush, chance: Chance) => void };
}
