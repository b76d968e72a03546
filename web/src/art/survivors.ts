import Barbarian from "~icons/game-icons/barbarian";
import ClosedBarbute from "~icons/game-icons/closed-barbute";
import Cowled from "~icons/game-icons/cowled";
import DoctorFace from "~icons/game-icons/doctor-face";
import DwarfFace from "~icons/game-icons/dwarf-face";
import FullMotorcycleHelmet from "~icons/game-icons/full-motorcycle-helmet";
import Hood from "~icons/game-icons/hood";
import MonkFace from "~icons/game-icons/monk-face";
import NinjaHead from "~icons/game-icons/ninja-head";
import NunFace from "~icons/game-icons/nun-face";
import NurseMale from "~icons/game-icons/nurse-male";
import PlagueDoctorProfile from "~icons/game-icons/plague-doctor-profile";
import VisoredHelm from "~icons/game-icons/visored-helm";
import WitchFace from "~icons/game-icons/witch-face";
import WizardFace from "~icons/game-icons/wizard-face";
import WomanElfFace from "~icons/game-icons/woman-elf-face";
import { ownSurvivor } from "../i18n/cast";
import { Courier, Markswoman, Mechanic, Scout } from "./faces";
import type { Glyph } from "./style";

interface Likeness {
  Face: Glyph;
  color: string;
  /** Drawn square and dark, so that nobody takes them for a Survivor. */
  companion?: boolean;
  /** Drawn with a stitched ring, since the owner of the face may be in the team too. */
  borrowed?: boolean;
}

export const SURVIVORS: Readonly<Record<string, Likeness>> = {
  ann: { Face: NunFace, color: "#ff8fb8" },
  baldric: { Face: WizardFace, color: "#6fb0ff" },
  clovis: { Face: VisoredHelm, color: "#b99cff" },
  nelly: { Face: Barbarian, color: "#f5dc55" },
  samson: { Face: DwarfFace, color: "#ffa040" },
  silas: { Face: WomanElfFace, color: "#5fe0aa" },
  maud: { Face: WitchFace, color: "#b9c2cf" },
  oswin: { Face: MonkFace, color: "#cfa070" },
  yara: { Face: NinjaHead, color: "#ee72f0" },
  tobias: { Face: PlagueDoctorProfile, color: "#4fdcee" },
  gerda: { Face: ClosedBarbute, color: "#ff6f61" },
  fenn: { Face: Hood, color: "#a6d84a" },
  asya: { Face: Mechanic, color: "#ffa552" },
  mark: { Face: NurseMale, color: "#62aaff" },
  kira: { Face: Scout, color: "#ff85c0" },
  lev: { Face: FullMotorcycleHelmet, color: "#58e6a8" },
  elena: { Face: Markswoman, color: "#f7e04a" },
  boris: { Face: DoctorFace, color: "#bd98ff" },
  courier: { Face: Courier, color: "#f2f4f7", companion: true },
};

const STRANGER: Likeness = { Face: Cowled, color: "#d8cbb0" };

const printed = (who: string): Likeness =>
  (Object.hasOwn(SURVIVORS, who) && SURVIVORS[who]) || STRANGER;

export function likenessOf(who: string): Likeness {
  const own = ownSurvivor(who);
  return own ? { ...printed(own.portrait), borrowed: true } : printed(who);
}

export const survivorColor = (who: string): string => likenessOf(who).color;
