import Biohazard from "~icons/game-icons/biohazard";
import BleedingHeart from "~icons/game-icons/bleeding-heart";
import Brute from "~icons/game-icons/brute";
import CrownedSkull from "~icons/game-icons/crowned-skull";
import EvilBook from "~icons/game-icons/evil-book";
import GooeyDaemon from "~icons/game-icons/gooey-daemon";
import GrimReaper from "~icons/game-icons/grim-reaper";
import MedusaHead from "~icons/game-icons/medusa-head";
import Ogre from "~icons/game-icons/ogre";
import OverlordHelm from "~icons/game-icons/overlord-helm";
import PoliceOfficerHead from "~icons/game-icons/police-officer-head";
import Run from "~icons/game-icons/run";
import ShamblingZombie from "~icons/game-icons/shambling-zombie";
import SharpSmile from "~icons/game-icons/sharp-smile";
import SkullStaff from "~icons/game-icons/skull-staff";
import Troglodyte from "~icons/game-icons/troglodyte";
import type { Glyph } from "./style";

interface Breed {
  Figure: Glyph;
  color: string;
  /** How large its token is beside a Walker's. */
  bulk: number;
}

const WALKER: Breed = { Figure: ShamblingZombie, color: "#b5d97a", bulk: 1 };
const abomination = (Figure: Glyph, color: string): Breed => ({ Figure, color, bulk: 1.25 });
const necromancer = (Figure: Glyph): Breed => ({ Figure, color: "#c9a2ff", bulk: 1.08 });

export const ZOMBIES: Readonly<Record<string, Breed>> = {
  walker: WALKER,
  fatty: { Figure: Brute, color: "#ff9280", bulk: 1 },
  runner: { Figure: Run, color: "#f7c05a", bulk: 1 },
  abomination: abomination(GooeyDaemon, "#ff8fa8"),
  necromancer: necromancer(GrimReaper),
  "to-me-ku-pa": necromancer(SkullStaff),
  blackheart: necromancer(BleedingHeart),
  ostokar: necromancer(CrownedSkull),
  "evil-troy": necromancer(OverlordHelm),
  "queen-medea": necromancer(MedusaHead),
  grin: necromancer(SharpSmile),
  "erik-summoner": necromancer(EvilBook),
  abominacop: abomination(PoliceOfficerHead, "#86b4ff"),
  hobomination: abomination(Ogre, "#d7a2ff"),
  abominawild: abomination(Troglodyte, "#ff7fa6"),
  "patient-zero": abomination(Biohazard, "#62ecd8"),
};

export const breedOf = (kind: string): Breed => ZOMBIES[kind] ?? WALKER;
export const zombieColor = (kind: string): string => breedOf(kind).color;
