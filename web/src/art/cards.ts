import ArrowCluster from "~icons/game-icons/arrow-cluster";
import BaseballBat from "~icons/game-icons/baseball-bat";
import BattleAxe from "~icons/game-icons/battle-axe";
import BowieKnife from "~icons/game-icons/bowie-knife";
import BowlOfRice from "~icons/game-icons/bowl-of-rice";
import Breastplate from "~icons/game-icons/breastplate";
import Broadsword from "~icons/game-icons/broadsword";
import CelebrationFire from "~icons/game-icons/celebration-fire";
import ChainMail from "~icons/game-icons/chain-mail";
import Chainsaw from "~icons/game-icons/chainsaw";
import CircularSawblade from "~icons/game-icons/circular-sawblade";
import Crossbow from "~icons/game-icons/crossbow";
import CrosshairArrow from "~icons/game-icons/crosshair-arrow";
import Crowbar from "~icons/game-icons/crowbar";
import Famas from "~icons/game-icons/famas";
import FireAxe from "~icons/game-icons/fire-axe";
import Fireball from "~icons/game-icons/fireball";
import FirstAidKit from "~icons/game-icons/first-aid-kit";
import Flashlight from "~icons/game-icons/flashlight";
import FlatHammer from "~icons/game-icons/flat-hammer";
import FocusedLightning from "~icons/game-icons/focused-lightning";
import Gladius from "~icons/game-icons/gladius";
import HamShank from "~icons/game-icons/ham-shank";
import HarpoonChain from "~icons/game-icons/harpoon-chain";
import Healing from "~icons/game-icons/healing";
import HeavyArrow from "~icons/game-icons/heavy-arrow";
import HeavyBullets from "~icons/game-icons/heavy-bullets";
import HighShot from "~icons/game-icons/high-shot";
import Invisible from "~icons/game-icons/invisible";
import Katana from "~icons/game-icons/katana";
import LeatherArmor from "~icons/game-icons/leather-armor";
import LockedChest from "~icons/game-icons/locked-chest";
import Machete from "~icons/game-icons/machete";
import MagicSwirl from "~icons/game-icons/magic-swirl";
import Molotov from "~icons/game-icons/molotov";
import OpenedFoodCan from "~icons/game-icons/opened-food-can";
import PistolGun from "~icons/game-icons/pistol-gun";
import PlainDagger from "~icons/game-icons/plain-dagger";
import PocketBow from "~icons/game-icons/pocket-bow";
import PotionBall from "~icons/game-icons/potion-ball";
import Quiver from "~icons/game-icons/quiver";
import RelicBlade from "~icons/game-icons/relic-blade";
import SawedOffShotgun from "~icons/game-icons/sawed-off-shotgun";
import Screaming from "~icons/game-icons/screaming";
import ShinyApple from "~icons/game-icons/shiny-apple";
import ShotgunRounds from "~icons/game-icons/shotgun-rounds";
import SkullBolt from "~icons/game-icons/skull-bolt";
import StrikingArrows from "~icons/game-icons/striking-arrows";
import TemplarShield from "~icons/game-icons/templar-shield";
import Torch from "~icons/game-icons/torch";
import Uzi from "~icons/game-icons/uzi";
import WaterDrop from "~icons/game-icons/water-drop";
import WinchesterRifle from "~icons/game-icons/winchester-rifle";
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
const AID = "#1f8496";
const KIT = "#33649a";
const TOOL = "#a35e1c";
const FOOD = "#647d26";
const FIRE = "#c2451a";
const PRIZE = "#9a7a1c";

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
  "orcish-crossbow": { Picture: HeavyArrow, ground: PRIZE },
  "mana-blast": { Picture: MagicSwirl, ground: SPELL },
  "death-strike": { Picture: SkullBolt, ground: SPELL },
  fireball: { Picture: Fireball, ground: SPELL },
  "lightning-bolt": { Picture: FocusedLightning, ground: SPELL },
  inferno: { Picture: CelebrationFire, ground: FIRE },
  healing: { Picture: Healing, ground: AID },
  invisibility: { Picture: Invisible, ground: AID },
  repulse: { Picture: WindSlap, ground: AID },
  speed: { Picture: Wingfoot, ground: AID },
  "leather-armor": { Picture: LeatherArmor, ground: KIT },
  "chainmail-armor": { Picture: ChainMail, ground: KIT },
  "plate-armor": { Picture: Breastplate, ground: KIT },
  shield: { Picture: TemplarShield, ground: KIT },
  torch: { Picture: Torch, ground: TOOL },
  "dragon-bile": { Picture: PotionBall, ground: "#4f9420" },
  "plenty-of-arrows": { Picture: Quiver, ground: TOOL },
  "plenty-of-bolts": { Picture: ArrowCluster, ground: TOOL },
  apples: { Picture: ShinyApple, ground: FOOD },
  "salted-meat": { Picture: HamShank, ground: FOOD },
  water: { Picture: WaterDrop, ground: FOOD },
  aaahh: { Picture: Screaming, ground: "#7d1620" },
  "baseball-bat": { Picture: BaseballBat, ground: MELEE },
  crowbar: { Picture: Crowbar, ground: MELEE },
  "fire-axe": { Picture: FireAxe, ground: MELEE },
  chainsaw: { Picture: Chainsaw, ground: MELEE },
  katana: { Picture: Katana, ground: MELEE },
  kukri: { Picture: BowieKnife, ground: MELEE },
  machete: { Picture: Machete, ground: MELEE },
  "rescue-saw": { Picture: CircularSawblade, ground: PRIZE },
  pistol: { Picture: PistolGun, ground: RANGED },
  "sawed-off": { Picture: SawedOffShotgun, ground: RANGED },
  shotgun: { Picture: WinchesterRifle, ground: RANGED },
  "sniper-rifle": { Picture: Famas, ground: RANGED },
  "sub-mg": { Picture: Uzi, ground: RANGED },
  "harpoon-gun": { Picture: HarpoonChain, ground: PRIZE },
  molotov: { Picture: Molotov, ground: FIRE },
  flashlight: { Picture: Flashlight, ground: TOOL },
  medkit: { Picture: FirstAidKit, ground: AID },
  "plenty-of-bullets": { Picture: HeavyBullets, ground: KIT },
  "plenty-of-shells": { Picture: ShotgunRounds, ground: KIT },
  "bag-of-rice": { Picture: BowlOfRice, ground: FOOD },
  "canned-food": { Picture: OpenedFoodCan, ground: FOOD },
};

const UNKNOWN: Illustration = { Picture: LockedChest, ground: "#5a5148" };

export const illustrationOf = (card: string): Illustration => CARDS[card] ?? UNKNOWN;
