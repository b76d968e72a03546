/** A small position, and one of everything that the server can say about it. For tests. */

import type {
  Answer,
  Ask,
  Box,
  Event,
  GoalView,
  SpecialRuleView,
  SurvivorView,
  View,
} from "../protocol/types";

/** The compiler refuses such a table while it lacks a kind. */
type OnePerKind<Union, Tag extends keyof Union> = {
  [Member in Union as Member[Tag] & string]: Omit<Member, Tag>;
};

const foe = { miniatures: 9, xp: 1, threat: 1 };

export const box: Box = {
  policies: {
    no_open_route: "stand-still",
    uneven_split: "lowest-zone",
    buildings_spawn_in: "every-room",
    room_order: "opener",
    misses_shared_by: "shooter",
    danger_set_by: "everyone",
    starting_cards_return: true,
    traits: [],
  },
  levels: { blue: 0, yellow: 7, orange: 19, red: 43 },
  slots: { hand1: "hand", hand2: "hand", body: "body", pack1: "backpack", pack2: "backpack" },
  health: 3,
  team: ["ann", "silas"],
  more_starting: [],
  survivors: {},
  equipment: {
    sword: { type: "weapon", fits: ["hand", "backpack"] },
    dagger: { type: "weapon", fits: ["hand", "backpack"] },
    apples: { type: "food", fits: ["backpack"] },
  },
  zombies: {
    walker: { ...foe, family: "walker", toughness: 1, priority: 1 },
    fatty: { ...foe, family: "fatty", toughness: 2, priority: 2 },
    runner: { ...foe, family: "runner", toughness: 1, priority: 3 },
  },
  skills: {},
  conditions: [],
  scenery: "village",
};

function carrying(cards: Record<string, string>): SurvivorView {
  const gear = Object.entries(cards).map(([slot, card]) => [
    slot,
    { card, in_use: true, empty: false },
  ]);
  const fresh = { wounds: 0, xp: 0, level: "blue", status: "waiting" } as const;
  return {
    ...fresh,
    player: 0,
    zone: "a",
    skills: ["loud"],
    conditions: [],
    gear: Object.fromEntries(gear),
  };
}

export const view: View = {
  rules: "black-plague",
  modes: [],
  deck: "full",
  companions: {},
  quest: { id: "sample", name: {}, briefing: {}, objective_xp: 5, special: [] },
  board: {
    width: 3,
    height: 1,
    zones: {
      a: { number: 1, kind: "street", cells: [] },
      b: { number: 2, kind: "street", cells: [] },
      C: { number: 3, kind: "room", cells: [] },
    },
    walls: [],
    doors: { "b-C": { zones: ["b", "C"], edges: [] }, "a-C": { zones: ["a", "C"], edges: [] } },
    start: "a",
  },
  id_cards: { ann: { skills: {}, also: { body: ["dagger"] } }, silas: { skills: {}, also: {} } },
  players: [["ann", "silas"]],
  first_player: 0,
  status: "playing",
  round: 1,
  phase: "players",
  danger: "blue",
  goals: [{ goal: "exit", status: "open", progress: 0, of: 2 }],
  survivors: {
    ann: carrying({ hand1: "sword", pack1: "apples" }),
    silas: carrying({ hand1: "dagger" }),
  },
  zombies: { b: { runner: 1, walker: 2 } },
  spare: {},
  noise: {},
  bile: [],
  open_doors: [],
  locked_doors: [],
  unopened: [],
  objectives: {},
  keys: [],
  loot: {},
  spawns: [],
  equipment_deck: { left: 0, discarded: 0 },
  zombie_deck: { left: 0, discarded: 0 },
  turn: { who: "ann", actions: 3, of: 3, free: [], extra: false },
  question: { ask: "action", player: 0, who: "ann" },
};

const [who, zone, card, skill, kind, player] = ["ann", "b", "sword", "lucky", "walker", 0];
const dice = [{ face: 5, success: true }];
const door = { who, door: "a-C", to: "C" };

export const events: OnePerKind<Event, "event"> = {
  "round-began": { round: 2, first_player: 0 },
  rewound: { round: 2 },
  "phase-began": { phase: "spawn" },
  "extra-turn": { who, source: "zombie-link" },
  "turn-ended": { who },
  reshuffled: { deck: "zombie" },
  "goal-met": { goal: 0 },
  "game-ended": { result: "lost", cause: "invasion" },
  moved: { who, origin: "a", path: [zone] },
  "noise-made": { who, zone, deliberate: true },
  attacked: { who, kind: "melee", card, at: zone, dual: true },
  rolled: { who, purpose: "attack", dice, needs: 4 },
  killed: { who, zone, zombies: { walker: 2, runner: 1 } },
  "door-opened": door,
  "door-held": door,
  "door-closed": door,
  searched: { who, zone },
  found: { who, card },
  kept: { who, card, slot: "hand1" },
  discarded: { who, card },
  reorganized: { who },
  traded: { who, partner: "silas", given: [card], taken: ["dagger"] },
  reloaded: { who, card: "hand-crossbow" },
  "card-used": { who, card: "healing", on: "silas" },
  "skill-used": { who, skill },
  "fire-burned": { who, zone },
  broke: { who, card },
  switched: { who, card: "flashlight", lit: true },
  escorted: { who, companion: "courier" },
  "keep-rolled": { who, card, dice, kept: true },
  "night-changed": { night: true },
  "objective-taken": { who, zone, color: "blue" },
  escaped: { who },
  "xp-gained": { who, xp: 5 },
  "level-reached": { who, level: "yellow" },
  "skill-learned": { who, skill },
  "danger-changed": { level: "yellow" },
  "friendly-fire": { who, zone, misses: 2 },
  "hits-ignored": { who, hits: 1, skill: "tough" },
  wounded: { who, wounds: 2 },
  healed: { who, wounds: 1 },
  died: { who, zone },
  "zombies-attacked": { zone, zombies: { walker: 5 } },
  "zombies-moved": { marches: [{ kind, count: 2, origin: zone, to: "a", added: 1 }] },
  "zombie-card-drawn": { zone, card: 7, level: "blue", effect: "spawn", kind, count: 2 },
  spawned: { zone, kind, count: 2 },
  "extra-activation": { kind, cause: "shortage" },
  "spawn-changed": { zone, change: "woken" },
  "zombie-fled": { kind: "necromancer", zone, how: "exit" },
};

export const asks: OnePerKind<Ask, "ask"> = {
  action: { player, who },
  "turn-order": { player, source: "zombie-link" },
  find: { player, who, cards: ["dagger", "apples"] },
  reroll: { player, who, purpose: "attack", dice, needs: 4 },
  kill: { player, who, zone, hits: 1 },
  share: { player, zone: "a", hits: { zombie: 2 }, damage: 1, among: [who, "silas"] },
  save: { player, who, hits: 2 },
  sacrifice: { player, who, wounds: 1, skill: "is-that-all-youve-got" },
  skill: { player, who, level: "orange" },
  "use-skill": { player, who, skill: "destiny", card },
  "keep-rolls": { player, who, cards: [card] },
  rescue: { player, who, by: "silas", skill: "lifesaver" },
  "free-move": { player, who, card: "speed" },
  zone: { player, why: "steer", kind: "abomination", origin: zone },
};

export const answers: OnePerKind<Answer, "do"> = {
  activate: { who: "silas" },
  move: { path: [zone] },
  attack: { kind: "melee", card, at: zone },
  open: { to: "C", card },
  search: {},
  "take-objective": {},
  "take-card": { card },
  noise: {},
  reload: { card },
  use: { card, at: zone },
  skill: { skill: "loud" },
  arrange: { shifts: [] },
  escort: { companion: "courier", by: who },
  escape: {},
  "end-turn": {},
  keep: { slot: "hand2" },
  reroll: { source: skill },
  kill: { zombies: { runner: 1 } },
  share: { hits: { ann: { zombie: 2 } } },
  "pick-save": { source: "iron-hide" },
  "pick-skill": { skill },
  "pick-zone": { zone },
  sacrifice: { slot: "hand1", card },
  accept: {},
  decline: {},
  discard: { who, slot: "hand1", card },
  "go-next": { who },
};

const open = { status: "open", progress: 0, of: 2 } as const;

export const goals: OnePerKind<GoalView, "goal"> = {
  exit: open,
  escort: open,
  "hold-out": open,
  "take-objectives": { ...open, zones: [zone, "C"] },
  "take-artifacts": open,
  kill: { ...open, zombie: "abomination" },
  "reach-level": { ...open, level: "red" },
  gather: { ...open, cards: { apples: 2 } },
  shelter: { ...open, zones: [zone] },
  "corner-spawns": { ...open, zones: [zone] },
  burn: { ...open, zones: [zone] },
};

export const specialRules: OnePerKind<SpecialRuleView, "rule"> = {
  "set-aside": { zombies: ["necromancer"], cards: ["torch"] },
  "read-as": { zombies: ["abomination", "fatty"] },
  "no-deaths": {},
  "objective-summons": { color: "blue", zombies: ["necromancer", "abomination"] },
  "objective-spawns": { color: "green" },
  "objective-gives": {},
};
