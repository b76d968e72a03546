import { useEffect } from "react";
import { useOpenRoom } from "../connection";
import type { Event, View } from "../protocol/types";
import { type Sound, sound, wakeOnGestures } from "../sound";
import type { Projector } from "./projector";

const SOUNDS: Partial<Record<Event["event"], Sound>> = {
  moved: "step",
  rolled: "dice",
  killed: "kill",
  "door-opened": "door",
  "door-closed": "door",
  found: "card",
  "zombie-card-drawn": "card",
  "objective-taken": "prize",
  "level-reached": "prize",
  healed: "prize",
  "fire-burned": "fire",
  "zombies-attacked": "bite",
  wounded: "wound",
  died: "toll",
  "zombies-moved": "march",
  spawned: "groan",
  "zombie-fled": "toll",
  "night-changed": "toll",
};

/** With the film off everything comes at once, and only the end of it is heard. */
const MOST_AT_ONCE = 2;

function soundOf(event: Event, { rules }: View): Sound | undefined {
  if (event.event === "game-ended") return event.result;
  if (event.event === "phase-began") return event.phase === "activation" ? "drum" : undefined;
  if (event.event === "noise-made") return event.deliberate ? "clang" : undefined;
  if (event.event !== "attacked") return SOUNDS[event.event];
  if (event.kind === "ranged") return rules === "second-edition" ? "gun" : "bow";
  return event.kind === "magic" ? "spell" : "swing";
}

/** The sounds of the film and of the company, and the chime that calls this player. */
export function useSoundtrack(projector: Projector): void {
  const { store, actions } = useOpenRoom();
  useEffect(() => {
    let called = false;
    function chimeAfterFilm() {
      if (!called || projector.store.getState().frame) return;
      called = false;
      sound("turn");
    }
    const stops = [
      projector.store.subscribe(({ moment }, then) => {
        if (moment && moment !== then.moment && !document.hidden) {
          const heard = moment.events.flatMap((event) => soundOf(event, moment.before) ?? []);
          for (const name of [...new Set(heard)].slice(-MOST_AT_ONCE)) sound(name);
        }
        chimeAfterFilm();
      }),
      store.subscribe((now, then) => {
        const line = now.chat.at(-1);
        if (now.chat.length > then.chat.length && line?.seat !== now.seat) sound("chat");
        if (now.asked !== then.asked) called = now.asked === now.seat;
        chimeAfterFilm();
      }),
      actions.onPoint(() => sound("ping")),
      wakeOnGestures(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [projector, store, actions]);
}
