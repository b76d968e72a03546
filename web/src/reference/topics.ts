/** The reference's chapters and their topics, in reading order. */
export const CHAPTERS = {
  basics: ["overview", "setup", "round", "winning", "zones", "sight", "noise"],
  turn: ["actions", "moving", "doors", "searching", "inventory", "trading", "objectives", "exit"],
  combat: ["attacks", "targeting", "friendly-fire", "dice", "dual", "reloading", "fire"],
  survivors: ["wounds", "armor", "healing", "enchantments", "experience", "skills"],
  horde: ["activation", "routes", "splitting", "spawning", "zombie-cards", "miniatures"],
  special: [
    "necromancers",
    "cabals",
    "vaults",
    "abominations",
    "night",
    "dark-rooms",
    "all-out",
    "courier",
    "campaign",
  ],
  online: [
    "rooms",
    "absence",
    "questions",
    "undo",
    "forecast",
    "connection",
    "tabletop",
    "disputed",
  ],
} as const;

export type Chapter = keyof typeof CHAPTERS;
export type TopicId = (typeof CHAPTERS)[Chapter][number];
