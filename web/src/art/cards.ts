import ArrowCluster from "~icons/game-icons/arrow-cluster";
import BattleAxe from "~icons/game-icons/battle-axe";
import Breastplate from "~icons/game-icons/breastplate";
import Broadsword from "~icons/game-icons/broadsword";
import CelebrationFire from "~icons/game-icons/celebration-fire";
import ChainMail from "~icons/game-icons/chain-mail";
import Crossbow from "~icons/game-icons/crossbow";
import CrosshairArrow from "~icons/game-icons/crosshair-arrow";
import Fireball from "~icons/game-icons/fireball";
import FlatHammer from "~icons/game-icons/flat-hammer";
import FocusedLightning from "~icons/game-icons/focused-lightning";
import Gladius from "~icons/game-icons/gladius";
import HamShank from "~icons/game-icons/ham-shank";
import Healing from "~icons/game-icons/healing";
import HeavyArrow from "~icons/game-icons/heavy-arrow";
import HighShot from "~icons/game-icons/high-shot";
import Invisible from "~icons/game-icons/invisible";
import LeatherArmor from "~icons/game-icons/leather-armor";
import LockedChest from "~icons/game-icons/locked-chest";
import MagicSwirl from "~icons/game-icons/magic-swirl";
import PlainDagger from "~icons/game-icons/plain-dagger";
import PocketBow from "~icons/game-icons/pocket-bow";
import PotionBall from "~icons/game-icons/potion-ball";
import Quiver from "~icons/game-icons/quiver";
import RelicBlade from "~icons/game-icons/relic-blade";
import Screaming from "~icons/game-icons/screaming";
import ShinyApple from "~icons/game-icons/shiny-apple";
import SkullBolt from "~icons/game-icons/skull-bolt";
import StrikingArrows from "~icons/game-icons/striking-arrows";
import TemplarShield from "~icons/game-icons/templar-shield";
import Torch from "~icons/game-icons/torch";
import Waterskin from "~icons/game-icons/waterskin";
import WindSlap from "~icons/game-icons/wind-slap";
import Wingfoot from "~icons/game-icons/wingfoot";
import type { Glyph } from "./style";

interface Illustration {
  Picture: Glyph;
  ground: string;
}

const MELEE = "#96302f";
const RANGED = "#25805a";
const SPELL = "#6234a8";
const ENCHANTMENT = "#1f8496";
const ARMOR = "#33649a";
const TOOL = "#a35e1c";
const FOOD = "#647d26";

export const CARDS: Readonly<Record<string, Illustration>> = {
  axe: { Picture: BattleAxe, ground: MELEE },
  dagger: { Picture: PlainDagger, ground: MELEE },
  "great-sword": { Picture: RelicBlade, ground: MELEE },
  hammer: { Picture: FlatHammer, ground: MELEE },
  "short-sword": { Picture: Gladius, ground: MELEE },
  sword: { Picture: Broadsword, ground: MELEE },
  "short-bow": { Picture: PocketBow, ground: RANGED },
  longbow: { Picture: HighShot, ground: RANGED },
  crossbow: { Picture: Crossbow, ground: RANGED },
  "hand-crossbow": { Picture: CrosshairArrow, ground: RANGED },
  "repeating-crossbow": { Picture: StrikingArrows, ground: RANGED },
  "orcish-crossbow": { Picture: HeavyArrow, ground: "#9a7a1c" },
  "mana-blast": { Picture: MagicSwirl, ground: SPELL },
  "death-strike": { Picture: SkullBolt, ground: SPELL },
  fireball: { Picture: Fireball, ground: SPELL },
  "lightning-bolt": { Picture: FocusedLightning, ground: SPELL },
  inferno: { Picture: CelebrationFire, ground: "#c2451a" },
  healing: { Picture: Healing, ground: ENCHANTMENT },
  invisibility: { Picture: Invisible, ground: ENCHANTMENT },
  repulse: { Picture: WindSlap, ground: ENCHANTMENT },
  speed: { Picture: Wingfoot, ground: ENCHANTMENT },
  "leather-armor": { Picture: LeatherArmor, ground: ARMOR },
  "chainmail-armor": { Picture: ChainMail, ground: ARMOR },
  "plate-armor": { Picture: Breastplate, ground: ARMOR },
  shield: { Picture: TemplarShield, ground: ARMOR },
  torch: { Picture: Torch, ground: TOOL },
  "dragon-bile": { Picture: PotionBall, ground: "#4f9420" },
  "plenty-of-arrows": { Picture: Quiver, ground: TOOL },
  "plenty-of-bolts": { Picture: ArrowCluster, ground: TOOL },
  apples: { Picture: ShinyApple, ground: FOOD },
  "salted-meat": { Picture: HamShank, ground: FOOD },
  water: { Picture: Waterskin, ground: FOOD },
  aaahh: { Picture: Screaming, ground: "#7d1620" },
};

const UNKNOWN: Illustration = { Picture: LockedChest, ground: "#5a5148" };

export const illustrationOf = (card: string): Illustration => CARDS[card] ?? UNKNOWN;
