import { own } from "../../app/own";
import { breedOf } from "../../art/zombies";
import type { Color, CompanionView, SpawnView, SurvivorView, View } from "../../protocol/types";
import { type Border, type Floorplan, type Place, sidesAlong } from "./floorplan";
import { type Box, type Packed, pack } from "./packing";
import { cut, FACINGS, type Facing, type Rect, share } from "./shapes";

export type Token =
  | { type: "survivor"; who: string; survivor: SurvivorView; named: boolean }
  | { type: "companion"; who: string; escort?: string; named: boolean }
  | { type: "zombies"; kind: string; count: number }
  | { type: "objective"; color?: Color }
  | { type: "loot"; card: string; count: number }
  | { type: "noise"; count: number; loudest: boolean }
  | { type: "bile" };

export interface Piece extends Packed<Token> {
  /** The same from one view to the next. A Survivor's goes with them from Zone to Zone. */
  key: string;
  zone: string;
}

export interface Banner {
  key: string;
  spawn: SpawnView;
  /** Its turn among the active tokens, from 1. */
  order?: number;
  rect: Rect;
  /** The side of the Zone that it hangs from. */
  side: Facing;
}

export interface Layout {
  pieces: Piece[];
  banners: Banner[];
}

export type Position = Pick<
  View,
  | "survivors"
  | "companions"
  | "zombies"
  | "objectives"
  | "loot"
  | "noise"
  | "loudest"
  | "bile"
  | "spawns"
>;

/** Loot of a draft or a preview. A game has dealt a real card in its place. */
export const RANDOM_ARTIFACT = "artifact";

const BANNER = { depth: 21, length: 60 };
/** In a crowd that would shrink them further than this, Survivors give up their name plates. */
const LEAST_NAMED_SCALE = 0.54;
/** And those who are not acting make room for what is there to be counted and pressed. */
const BYSTANDER_SCALE = 0.72;
/** Unless that would shrink them past knowing. */
const LEAST_SCALE = 0.38;

export const survivorKey = (who: string) => `survivor/${who}`;
export const zombiesKey = (zone: string, kind: string) => `zombies/${zone}/${kind}`;

export const hasLight = ({ gear }: SurvivorView) => Object.values(gear).some((item) => item.lit);

/** Where every token stands. None overlaps another or leaves its Zone. */
export function layOut(plan: Floorplan, position: Position): Layout {
  const zones = Object.values(plan.places).map((place) => {
    const { banners, floor } = hangBanners(place, position.spawns);
    return { banners, pieces: standPieces(place.id, floor, position) };
  });
  return {
    // In an order that no move changes, since an element that changes places would not glide.
    pieces: zones.flatMap((zone) => zone.pieces).sort((a, b) => a.key.localeCompare(b.key)),
    banners: zones.flatMap((zone) => zone.banners),
  };
}

const APPEAL: Record<Border, number> = { rim: 4, wall: 3, open: 1, arch: 1, inside: 1, door: 0 };
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" } as const;

/** Zombies come from beyond the board, so the best side is the rim where a street begins. */
function bannerSide({ main, sides }: Place): Facing {
  const along = (facing: Facing) => sidesAlong(main, sides, facing).map((side) => side.border);
  const appeal = (facing: Facing) =>
    Math.min(...along(facing).map((border) => APPEAL[border])) +
    (along(OPPOSITE[facing]).includes("open") ? 0.5 : 0);
  return FACINGS.reduce((best, facing) => (appeal(facing) > appeal(best) ? facing : best));
}

function hangBanners(place: Place, spawns: readonly SpawnView[]) {
  const here = spawns.filter((spawn) => spawn.zone === place.id);
  if (here.length === 0) return { banners: [], floor: place.floor };
  const active = spawns.filter((spawn) => spawn.active);
  const side = bannerSide(place);
  const { strip, rest } = cut(place.floor, side, BANNER.depth);
  // A row of several leaves the corners to the Zone's number and its cost.
  const row =
    here.length > 1 ? share(strip, 0, 1, Math.max(strip.width, strip.height) - 20) : strip;
  const banners = here.map(
    (spawn, index): Banner => ({
      key: `${place.id}/${index}`,
      spawn,
      order: spawn.active ? active.indexOf(spawn) + 1 : undefined,
      rect: share(row, index, here.length, BANNER.length),
      side,
    }),
  );
  return { banners, floor: rest };
}

function standPieces(zone: string, floor: Rect, position: Position): Piece[] {
  const { objectives, loot, noise, bile, zombies } = position;
  const [cards = [], objective, din = 0] = [
    own(loot, zone),
    own(objectives, zone),
    own(noise, zone),
  ];
  const things = [...new Set(cards)].map(
    (card): Token => ({ type: "loot", card, count: cards.filter((each) => each === card).length }),
  );
  if (objective) things.unshift({ type: "objective", ...objective });
  if (bile.includes(zone)) things.push({ type: "bile" });
  const loudest = position.loudest === zone;
  if (din || loudest) things.push({ type: "noise", count: din, loudest });
  const horde = Object.entries(own(zombies, zone) ?? {})
    .sort(([one], [other]) => other.localeCompare(one))
    .map(([kind, count]): Token => ({ type: "zombies", kind, count }));

  const fit = (named: boolean, bystanders = 1) => {
    const shrink = (item: Token) => (isBystander(item) ? bystanders : 1);
    const boxesOf = (items: Token[]) =>
      items.map(boxOf).map(({ item, width, height }) => ({
        item,
        width: width * shrink(item),
        height: height * shrink(item),
      }));
    return pack(floor, boxesOf(teamIn(zone, position, named)), boxesOf(things), boxesOf(horde)).map(
      (piece) => ({ ...piece, scale: piece.scale * shrink(piece.item) }),
    );
  };
  const above = (least: number, pieces: Packed<Token>[]) =>
    pieces.every(({ scale }) => scale >= least) ? pieces : undefined;
  const packed =
    above(LEAST_NAMED_SCALE, fit(true)) ??
    above(LEAST_SCALE, fit(false, BYSTANDER_SCALE)) ??
    fit(false);
  return packed.map((piece) => ({ ...piece, zone, key: keyOf(piece.item, zone) }));
}

function isBystander(item: Token): boolean {
  if (item.type === "survivor") return item.survivor.status !== "acting";
  return item.type === "companion" || item.type === "noise";
}

/** A companion stands next to whoever they follow. */
function teamIn(zone: string, { survivors, companions }: Position, named: boolean): Token[] {
  const isHere = ([, figure]: [string, SurvivorView | CompanionView]) =>
    figure.zone === zone && !["dead", "escaped"].includes(figure.status);
  const team = Object.entries(survivors)
    .filter(isHere)
    .map(([who, survivor]) => ({ type: "survivor" as const, who, survivor, named }));
  const followers = Object.entries(companions)
    .filter(isHere)
    .map(([who, { escort }]) => ({ type: "companion" as const, who, escort, named }));
  return [
    ...team.flatMap((token) => [token, ...followers.filter(({ escort }) => escort === token.who)]),
    ...followers.filter(({ escort }) => !team.some(({ who }) => who === escort)),
  ];
}

function boxOf(item: Token): Box<Token> {
  switch (item.type) {
    case "survivor":
    case "companion":
      return item.named ? { item, width: 48, height: 57 } : { item, width: 46, height: 46 };
    case "zombies": {
      const { bulk } = breedOf(item.kind);
      return { item, width: 50 * bulk, height: 56 * bulk };
    }
    case "objective":
      return { item, width: 42, height: 42 };
    case "loot":
      return { item, width: 38, height: 46 };
    case "bile":
      return { item, width: 40, height: 36 };
    case "noise":
      return { item, width: 32, height: 32 };
  }
}

function keyOf(token: Token, zone: string): string {
  if ("who" in token) return survivorKey(token.who);
  if (token.type === "zombies") return zombiesKey(zone, token.kind);

  return token.type === "loot" ? `loot/${zone}/${token.card}` : `${token.type}/${zone}`;
}
