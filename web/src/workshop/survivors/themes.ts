/** What each family of skills is good for, so that a hundred of them can be browsed. */

import BootPrints from "~icons/game-icons/boot-prints";
import CheckedShield from "~icons/game-icons/checked-shield";
import CrossedSwords from "~icons/game-icons/crossed-swords";
import Knapsack from "~icons/game-icons/knapsack";
import SandsOfTime from "~icons/game-icons/sands-of-time";
import ThreeFriends from "~icons/game-icons/three-friends";

export const THEMES = {
  actions: { Picture: SandsOfTime, families: "extra-action free-action zombie-link collector" },
  attack: {
    Picture: CrossedSwords,
    families: `ambidextrous barbarian bonus-damage bonus-die bonus-range bonus-roll damage-2
      damage-with free-reload frenzy full-auto gunslinger iron-rain lucky mana-rain marksman
      point-blank reaper roll-6 sniper spellcaster super-strength swordmaster trick-shot`,
  },
  movement: {
    Picture: BootPrints,
    families: `blitz bloodlust bonus-zone break-in charge hit-and-run jump slip-through slippery
      sprint two-zones`,
  },
  defense: {
    Picture: CheckedShield,
    families: `dreadnought iron-hide ironclad is-that-all-youve-got low-profile regeneration rotten
      tough`,
  },
  gear: {
    Picture: Knapsack,
    families: `bonus-card destiny hold-your-nose matching-set scavenger spellbook starts-with
      two-cards webbing`,
  },
  team: {
    Picture: ThreeFriends,
    families: "born-leader lifesaver lock-it-down loud medic shove steady-hand tactician taunt",
  },
};

export type Theme = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as Theme[];

export const themeOf = (skill: string): Theme | undefined =>
  THEME_NAMES.find((theme) =>
    THEMES[theme].families.split(/\s+/).includes(skill.replace(/:.*/, "")),
  );
