import { expect, test } from "vitest";
import type { Answer, Event, Offer, View } from "../protocol/types";
import { type Lesson, type TipId, tipFor } from "./tips";

interface Scene {
  zone: string;
  offers?: (Answer | Offer)[];
  /** One input for each. */
  past?: Event["event"][];
  view?: Partial<View>;
}

function lesson({ zone, offers = [], past = [], view }: Scene): Lesson {
  return {
    view: {
      status: "playing",
      round: 2,
      question: { ask: "action", who: "ann" },
      turn: { who: "ann", actions: 2 },
      survivors: { ann: { zone }, baldric: { zone: "b" } },
      zombies: {},
      objectives: { C: {} },
      open_doors: ["B-b"],
      board: { exit: "d" },
      ...view,
    },
    prompt: { offers: offers.map((offer) => ("do" in offer ? { answer: offer } : offer)) },
    chronicle: past.map((event) => ({ events: [{ event }] })),
  } as Lesson;
}

const moves = (...zones: string[]): Answer[] => zones.map((to) => ({ do: "move", path: [to] }));
const shot = { do: "attack", kind: "ranged", card: "pistol", at: "c" } as Answer;
const tip = (scene: Scene, read: TipId[] = []) => tipFor(lesson(scene), read);

test("one who strays is led back, and on to the Exit once the Objective is taken", () => {
  expect(tip({ zone: "g", offers: moves("a") })).toMatchObject({ id: "walk", zone: "a" });
  const fork = { zone: "c", offers: moves("b", "C", "d") };
  expect(tip(fork)).toMatchObject({ id: "walk", zone: "C" });
  expect(tip({ ...fork, view: { objectives: {} } })).toMatchObject({ id: "leave", zone: "d" });
  expect(tip({ zone: "d", offers: moves("c") })).toMatchObject({ id: "walk", zone: "c" });
});

test("a shot is advised, unless a miss would hit a friend", () => {
  const view = { zombies: { c: { walker: 1 } } };
  expect(tip({ zone: "b", view, offers: [shot] })).toMatchObject({ id: "attack", zone: "c" });
  const risky = { answer: shot, endangers: ["baldric"] };
  expect(tip({ zone: "b", view, offers: [risky, ...moves("c")] }).id).toBe("spare");
});

test("a shot at an empty Zone is not advised", () => {
  expect(tip({ zone: "b", offers: [shot, ...moves("c")] }).id).toBe("walk");
});

test("whoever is out in the street goes first against Zombies", () => {
  const offers: Answer[] = [{ do: "activate", who: "baldric" }, ...moves("b")];
  const view = { zombies: { c: { walker: 2 } } };
  expect(tip({ zone: "B", view, offers })).toMatchObject({ id: "order", who: "baldric" });
  expect(tip({ zone: "B", offers }).id).toBe("walk");
});

test("one who cannot open the door waits for the other", () => {
  expect(tip({ zone: "B", offers: moves("A"), view: { open_doors: [] } }).id).toBe("pass");
});

test("a note stays until it is read, or the pupil has played on", () => {
  const scene = { zone: "b", offers: moves("c") };
  expect(tip({ ...scene, past: ["killed", "moved"] })).toMatchObject({ id: "wounds", note: true });
  expect(tip({ ...scene, past: ["killed"] }, ["wounds"]).id).toBe("walk");
  expect(tip({ ...scene, past: ["killed", "moved", "moved", "moved"] }).id).toBe("walk");
});
