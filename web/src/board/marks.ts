import type { ReactNode } from "react";

export type Pointer = "mouse" | "touch" | "keyboard";

/** Turns a thing on the board into a button. What a press means is the caller's business. */
export interface Mark {
  /** The accessible name, and the tooltip. */
  label: string;
  suggested?: boolean;
  /** It does not call attention to itself, and a Survivor's gives way to their Zone's mark. */
  quiet?: boolean;
  /** Chosen or previewed, and not yet committed. */
  selected?: boolean;
  onPick: (pointer: Pointer) => void;
  /** A mouse or the keyboard's focus arrives or leaves. A finger never hovers. */
  onHover?: (over: boolean) => void;
}

export interface ZoneMark extends Mark {
  tone: "move" | "attack" | "pick";
  /** In Actions. */
  cost?: number;
}

export interface DoorMark extends Mark {
  /** The lowest face that opens it, if it takes a roll. */
  needs?: number;
  /** How likely that roll is, in words: "75%". */
  chance?: string;
}

type By<T> = Readonly<Partial<Record<string, T>>>;

export interface Marks {
  zones?: By<ZoneMark>;
  /** By Zone: its Zombies, as a button apart from the Zone's own. */
  targets?: By<Mark>;
  doors?: By<DoorMark>;
  survivors?: By<Mark>;
  /** By Zone. */
  objectives?: By<Mark>;
  /** By Zone, then by card. */
  loot?: By<By<Mark>>;
}

/** An arrow over the board: a `move` passes through each Zone, a `shot` arcs to the last. */
export interface Aim {
  tone: "move" | "shot";
  from: string;
  path: readonly string[];
}

export interface Popover {
  zone: string;
  content: ReactNode;
}
