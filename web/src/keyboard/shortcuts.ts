import { select } from "../controls/selection";
import { lookUp } from "../reference";
import { type DialogName, openDialog } from "../table/dialogs";

export interface Shortcut {
  /** As printed on an English keyboard. */
  keys: readonly string[];
  /** Where they lie, which is the same in any layout. */
  code?: RegExp;
  /** Without it the key is another part's, and only listed here. */
  run?: (event: KeyboardEvent) => void;
}

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);

/** A key does just what its button does, so it is greyed, explained and confirmed alike. */
const press = (selector: string) => () => all(selector)[0]?.click();
const open = (dialog: DialogName) => () => openDialog(dialog);
const action = (name: string) => press(`[data-dashboard] [data-do="${name}"]`);

/** Goes to the first of these that is on the screen. */
function focus(...selectors: string[]): HTMLElement | undefined {
  const [found] = selectors.flatMap((selector) => [...all(selector)]);
  found?.focus();
  return found;
}

const letter = (key: string, run?: Shortcut["run"]): Shortcut => ({
  keys: [key],
  code: new RegExp(`^Key${key}$`),
  run,
});

/** Every key of the table, by the heading under which it is listed. */
export const SHORTCUTS = {
  turn: {
    attack: letter("A", action("attack")),
    search: letter("S", action("search")),
    noise: letter("N", action("noise")),
    arrange: letter("T", action("arrange")),
    undo: letter("Z", press('[data-do="undo"]')),
    "end-turn": letter("E", action("end-turn")),
    suggest: letter("H", press('[data-do="suggest"]')),
    back: { keys: ["Esc"], code: /^Escape$/, run: () => select() },
  },
  table: {
    dashboard: letter("D", () => focus("[data-sheet]", "[data-dashboard]")),
    member: {
      keys: ["1", "…", "9"],
      code: /^Digit[1-9]$/,
      run: ({ code }) => all("[data-member]")[Number(code.at(-1)) - 1]?.click(),
    },
    gear: letter("G", open("gear")),
    quest: letter("Q", open("quest")),
    rules: letter("R", () => lookUp()),
    keys: { keys: ["?"], run: open("keys") },
  },
  board: {
    board: letter("B", () =>
      focus("[data-walk]", "[data-zone][data-offered]", '[data-region="board"]'),
    ),
    walk: { keys: ["←", "↑", "→", "↓"] },
    act: { keys: ["Enter"] },
    within: { keys: ["Space"] },
    home: { keys: ["Home"] },
    numbered: { keys: ["PgUp", "PgDn"] },
    ping: letter("P"),
    forecast: letter("F", press('[role="switch"][data-coach="forecast"]')),
  },
  talk: {
    chat: letter("C", () => focus("[data-chat] input") ?? openDialog("chronicle")),
    mute: letter("M"),
    speak: letter("V"),
  },
} satisfies Record<string, Record<string, Shortcut>>;

export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  const { code, key, shiftKey, altKey, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey || altKey) {
    return code === "KeyZ" && !altKey && !shiftKey ? SHORTCUTS.turn.undo : undefined;
  }
  // Layouts disagree on where it is: a Russian one has it on the 7.
  if (key === "?" || (code === "Slash" && shiftKey)) return SHORTCUTS.table.keys;
  if (shiftKey) return undefined;
  return Object.values(SHORTCUTS)
    .flatMap((group): Shortcut[] => Object.values(group))
    .find((shortcut) => shortcut.code?.test(code));
}
