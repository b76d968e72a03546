import Barbarian from "~icons/game-icons/barbarian";
import ClosedBarbute from "~icons/game-icons/closed-barbute";
import Cowled from "~icons/game-icons/cowled";
import DwarfFace from "~icons/game-icons/dwarf-face";
import Hood from "~icons/game-icons/hood";
import MonkFace from "~icons/game-icons/monk-face";
import NinjaHead from "~icons/game-icons/ninja-head";
import NunFace from "~icons/game-icons/nun-face";
import PlagueDoctorProfile from "~icons/game-icons/plague-doctor-profile";
import VisoredHelm from "~icons/game-icons/visored-helm";
import WitchFace from "~icons/game-icons/witch-face";
import WizardFace from "~icons/game-icons/wizard-face";
import WomanElfFace from "~icons/game-icons/woman-elf-face";
import type { Glyph } from "./style";

interface Likeness {
  Face: Glyph;
  color: string;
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
};

const STRANGER: Likeness = { Face: Cowled, color: "#d8cbb0" };

export const likenessOf = (who: string): Likeness => SURVIVORS[who] ?? STRANGER;
export const survivorColor = (who: string): string => likenessOf(who).color;
