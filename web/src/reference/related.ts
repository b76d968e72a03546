/** Which topics explain a refusal, a card, a skill or a Zombie. */

import type { Trouble } from "../connection";
import type { Equipment, TraitId, Zombie } from "../protocol/types";
import type { TopicId } from "./topics";

type Explains<Id extends string> = Partial<Record<TopicId, readonly Id[]>>;

const topicsFor = (table: Explains<string>, id: string): TopicId[] =>
  Object.entries(table).flatMap(([topic, ids]) => (ids.includes(id) ? (topic as TopicId) : []));

const REFUSALS: Explains<Trouble> = {
  actions: ["no-actions", "once-per-turn"],
  moving: ["toll", "no-way", "too-far", "zombies-in-the-way"],
  doors: ["no-door", "locked"],
  searching: ["not-a-room", "zombies-here"],
  inventory: ["not-in-hand", "not-carried", "wrong-card", "does-not-fit"],
  trading: ["no-partner"],
  objectives: ["nothing-here"],
  exit: ["no-exit", "exit-shut"],
  sight: ["out-of-sight", "out-of-range"],
  attacks: ["no-target"],
  dual: ["no-pair"],
  reloading: ["empty", "loaded"],
  wounds: ["bad-share"],
  experience: ["level-too-low"],
  skills: ["no-skill"],
  abominations: ["pinned"],
  "all-out": ["no-all-out"],
  campaign: ["no-next-mission"],
  winning: ["game-over", "not-over"],
  setup: ["bad-team", "bad-gear"],
  questions: ["not-asked", "not-yours", "not-offered"],
  undo: ["nothing-to-undo", "no-round"],
  forecast: ["no-forecast"],
  absence: ["not-away", "host-here", "knocking", "bad-token", "last-player"],
  connection: [
    "malformed",
    "stale",
    "too-big",
    "too-fast",
    "too-many",
    "bad-save",
    "no-replay",
    "not-stored",
    "store-full",
    "fault",
    "unreachable",
  ],
};

/** What is not about the game or the connection is about the room. */
export const refusalTopic = (reason: Trouble): TopicId => topicsFor(REFUSALS, reason)[0] ?? "rooms";

/** By a skill's id, less its variant. Conditions are here too. */
const SKILLS: Explains<string> = {
  actions: ["extra-action", "free-action", "born-leader", "inspired", "spellcaster"],
  round: ["tactician"],
  setup: ["starts-with"],
  moving: [
    "bonus-zone",
    "two-zones",
    "blitz",
    "bloodlust",
    "charge",
    "hit-and-run",
    "jump",
    "lifesaver",
    "shove",
    "slippery",
    "slip-through",
    "sprint",
  ],
  doors: ["break-in", "lock-it-down"],
  searching: ["destiny", "hold-your-nose", "matching-set", "scavenger", "bonus-card", "two-cards"],
  inventory: ["spellbook", "webbing"],
  sight: ["bonus-range", "jump"],
  noise: ["loud", "clamor", "rotten", "decayed", "invisible"],
  attacks: [
    "bonus-damage",
    "bonus-die",
    "damage-with",
    "damage-2",
    "super-strength",
    "barbarian",
    "iron-rain",
    "mana-rain",
    "full-auto",
    "frenzy",
    "reaper",
    "bloodlust",
  ],
  targeting: ["marksman", "sniper", "point-blank"],
  "friendly-fire": ["marksman", "sniper", "point-blank", "low-profile", "steady-hand"],
  dice: ["bonus-roll", "roll-6", "lucky"],
  dual: ["ambidextrous", "swordmaster", "gunslinger", "trick-shot", "matching-set", "bonus-die"],
  reloading: ["free-reload"],
  wounds: ["ironclad", "dreadnought", "tough", "is-that-all-youve-got", "frenzy"],
  armor: ["iron-hide"],
  healing: ["regeneration", "medic"],
  enchantments: ["spellcaster", "spellbook", "invisible"],
  experience: ["collector"],
  activation: ["taunt"],
  "zombie-cards": ["zombie-link"],
};

export const skillTopics = (id: TraitId): TopicId[] => topicsFor(SKILLS, id.split(":")[0] ?? id);

const where = (tests: Partial<Record<TopicId, unknown>>): TopicId[] =>
  Object.entries(tests).flatMap(([topic, holds]) => (holds ? (topic as TopicId) : []));

export function cardTopics(card: Equipment): TopicId[] {
  const attacks = card.attacks ?? {};
  const shoots = attacks.ranged ?? attacks.magic;
  return where({
    attacks: card.attacks,
    targeting: shoots,
    "friendly-fire": shoots,
    dual: card.dual,
    reloading: shoots?.reloads,
    doors: card.door,
    noise: card.noisy,
    armor: card.armor,
    enchantments: card.type === "enchantment",
    "all-out": card.all_out,
    campaign: card.keep,
    searching: card.ambush,
    inventory: !card.attacks && !card.ambush,
  });
}

export const zombieTopics = ({ family, traits }: Zombie): TopicId[] =>
  where({
    necromancers: family === "necromancer",
    cabals: traits?.includes("necromancy"),
    abominations: family === "abomination",
    activation: true,
    routes: true,
    targeting: true,
  });
