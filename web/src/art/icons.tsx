import clsx from "clsx";
import { useTranslation } from "react-i18next";
import AlarmClock from "~icons/game-icons/alarm-clock";
import BilledCap from "~icons/game-icons/billed-cap";
import BootPrints from "~icons/game-icons/boot-prints";
import BrokenAxe from "~icons/game-icons/broken-axe";
import CheckedShield from "~icons/game-icons/checked-shield";
import CrossedPistols from "~icons/game-icons/crossed-pistols";
import CrossedSwords from "~icons/game-icons/crossed-swords";
import Crosshair from "~icons/game-icons/crosshair";
import Crown from "~icons/game-icons/crown";
import Cycle from "~icons/game-icons/cycle";
import ExitDoor from "~icons/game-icons/exit-door";
import FireRing from "~icons/game-icons/fire-ring";
import Flame from "~icons/game-icons/flame";
import Flashlight from "~icons/game-icons/flashlight";
import FlyingFlag from "~icons/game-icons/flying-flag";
import Heart from "~icons/game-icons/hearts";
import Hourglass from "~icons/game-icons/hourglass";
import House from "~icons/game-icons/house";
import Key from "~icons/game-icons/key";
import Knapsack from "~icons/game-icons/knapsack";
import Moon from "~icons/game-icons/moon";
import OpenTreasureChest from "~icons/game-icons/open-treasure-chest";
import Padlock from "~icons/game-icons/padlock";
import PunchBlast from "~icons/game-icons/punch-blast";
import RaiseZombie from "~icons/game-icons/raise-zombie";
import RingingBell from "~icons/game-icons/ringing-bell";
import RollingDices from "~icons/game-icons/rolling-dices";
import SightDisabled from "~icons/game-icons/sight-disabled";
import SkullCrossedBones from "~icons/game-icons/skull-crossed-bones";
import Spill from "~icons/game-icons/spill";
import Stairs from "~icons/game-icons/stairs";
import Sun from "~icons/game-icons/sun";
import TripleScratches from "~icons/game-icons/triple-scratches";
import Upgrade from "~icons/game-icons/upgrade";
import WalkieTalkie from "~icons/game-icons/walkie-talkie";
import WoodenDoor from "~icons/game-icons/wooden-door";
import { rulesSpoken } from "../i18n";
import type { Color, GoalView } from "../protocol/types";
import { ColorSign } from "./ColorSign";
import { type Glyph, length, type Sized, variables } from "./style";
import styles from "./tokens.module.css";
import { breedOf } from "./zombies";

const ICONS = {
  objective: Key,
  noise: RingingBell,
  spawn: RaiseZombie,
  exit: ExitDoor,
  start: FlyingFlag,
  "first-player": Crown,
  bile: Spill,
  fire: Flame,
  door: WoodenDoor,
  armor: CheckedShield,
  lock: Padlock,
  vault: Stairs,
  move: BootPrints,
  attack: CrossedSwords,
  wound: TripleScratches,
  heart: Heart,
  death: SkullCrossedBones,
  dual: CrossedSwords,
  reload: Cycle,
  clock: AlarmClock,
  day: Sun,
  night: Moon,
  dark: SightDisabled,
  flashlight: Flashlight,
  "all-out": PunchBlast,
  broken: BrokenAxe,
  keep: RollingDices,
  escort: BilledCap,
} satisfies Record<string, Glyph>;

export type IconName = keyof typeof ICONS;

const IN_THE_CITY: Partial<Record<IconName, Glyph>> = {
  "first-player": WalkieTalkie,
  attack: Crosshair,
  dual: CrossedPistols,
};

export function Icon({ name, className }: { name: IconName; className?: string }) {
  const Shape = (rulesSpoken() === "second-edition" && IN_THE_CITY[name]) || ICONS[name];
  return <Shape aria-hidden className={className} />;
}

const GOALS: Record<GoalView["goal"], Glyph> = {
  exit: ExitDoor,
  "take-objectives": Key,
  "take-artifacts": OpenTreasureChest,
  kill: SkullCrossedBones,
  "reach-level": Upgrade,
  gather: Knapsack,
  shelter: House,
  "corner-spawns": RaiseZombie,
  burn: FireRing,
  escort: BilledCap,
  "hold-out": Hourglass,
};

interface GoalProps {
  goal: Pick<GoalView, "goal" | "zombie">;
  className?: string;
}

export function GoalIcon({ goal, className }: GoalProps) {
  const Shape = goal.zombie ? breedOf(goal.zombie).Figure : GOALS[goal.goal];
  return <Shape aria-hidden className={className} />;
}

/** Of Objectives, and of the doors and Spawn tokens that answer to them. */
export const KEY_COLORS: Record<Color, string> = {
  red: "#ff6a5c",
  blue: "#62b0ff",
  green: "#5fdc72",
};

/** A gold question mark while it lies face down. */
export function ObjectiveToken({ color, size, className }: Sized & { color?: Color }) {
  return (
    <span
      aria-hidden
      className={clsx(styles.objective, className)}
      style={variables({ "--size": length(size), "--tint": color ? KEY_COLORS[color] : "#f5cf58" })}
    >
      {color ? <Key /> : <b>?</b>}
      {color && color !== "red" && <ColorSign color={color} className={styles.color} />}
    </span>
  );
}

interface HeartsProps {
  wounds: number;
  health: number;
  className?: string;
}

export function Hearts({ wounds, health, className }: HeartsProps) {
  const { t } = useTranslation("art");
  const places = Array.from({ length: health }, (_, place) => place);
  return (
    <span
      role="img"
      aria-label={t("wounds", { wounds, health })}
      className={clsx(styles.hearts, className)}
    >
      {places.map((place) => (
        <Heart key={place} aria-hidden className={clsx(place >= health - wounds && styles.lost)} />
      ))}
    </span>
  );
}
