import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HAMLET, survivorIn } from "../board/geometry/fixtures";
import type { ChronicleEntry, Event, View } from "../protocol/types";
import { Projector } from "./projector";

const HORDE: Event[] = [
  { event: "phase-began", phase: "activation" },
  { event: "zombie-card-drawn", zone: "a", card: 1, level: "blue", effect: "spawn" },
  { event: "spawned", zone: "a", kind: "walker", count: 2 },
];
const ROLL: Event[] = [{ event: "rolled", who: "ann", purpose: "attack", dice: [], needs: 4 }];

function room(stretch = 1) {
  const projector = new Projector(() => stretch);
  const view = {
    board: HAMLET,
    phase: "players",
    round: 1,
    survivors: { ann: survivorIn("b") },
    zombies: {},
  } as unknown as View;
  let state = { version: 1, view, events: [] as Event[], chronicle: [] as ChronicleEntry[] };
  function become(change: Partial<typeof state>) {
    const then = state;
    state = { ...state, version: state.version + 1, events: [], ...change };
    projector.follow(state, then);
  }
  function hear(events: Event[], change: Partial<View> = {}) {
    const entry = { version: state.version + 1, seat: 0, events };
    become({ events, view: { ...state.view, ...change }, chronicle: [...state.chronicle, entry] });
  }
  return { projector, become, hear, now: () => state, showing: projector.store.getState };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function lengthOfFilm(): number {
  const start = Date.now();
  vi.runAllTimers();
  return Date.now() - start;
}

test("a film shows the card before its Zombies, and then gives way to the real view", () => {
  const { hear, showing } = room();
  hear(HORDE);
  vi.advanceTimersToNextTimer();
  expect(showing().latest?.events).toEqual(HORDE.slice(0, 2));
  expect(showing().frame?.view.zombies).toEqual({});
  vi.advanceTimersToNextTimer();
  expect(showing().frame?.view.zombies).toEqual({ a: { walker: 2 } });
  vi.runAllTimers();
  expect(showing().frame).toBeUndefined();
});

test("the pace stretches it", () => {
  room(1).hear(HORDE);
  const normal = lengthOfFilm();
  room(2).hear(HORDE);
  expect(lengthOfFilm()).toBe(2 * normal);
});

test("with the film off nothing is held back, and the turn can still be watched", () => {
  const { projector, hear, showing } = room(0);
  hear(HORDE);
  expect(showing()).toMatchObject({ latest: { events: HORDE } });
  expect(showing().frame).toBeUndefined();
  projector.replay();
  expect(showing().frame).toMatchObject({ encore: true, horde: true });
});

test("a turn that stopped for a question is seen again whole, without what came after", () => {
  const { projector, hear, showing } = room();
  hear(HORDE.slice(0, 1), { phase: "activation" });
  hear(HORDE.slice(1), { phase: "players" });
  hear(ROLL);
  const seen: Event[] = [];
  projector.skip();
  projector.store.subscribe(({ frame }) => seen.push(...(frame?.events ?? [])));
  projector.replay();
  vi.runAllTimers();
  expect(seen).toEqual(HORDE);
  expect(showing().frame).toBeUndefined();
});

test("it keeps up with inputs that come faster than it can show them", () => {
  const { hear } = room();
  for (let input = 0; input < 500; input++) {
    hear(ROLL);
    vi.advanceTimersByTime(100);
  }
  expect(lengthOfFilm()).toBeLessThan(3000);
});

test("a new horde turn takes the place of one that is still playing", () => {
  const { hear, now, showing } = room();
  hear(HORDE);
  hear(ROLL);
  hear(HORDE);
  expect(showing().frame?.version).toBe(now().version);
});

test("a change in the room alone leaves it playing", () => {
  const { hear, become, now, showing } = room();
  hear(HORDE);
  become({ view: { ...now().view } });
  expect(showing().frame).toBeDefined();
});

test.each(["undo", "rewind", "snapshot"])("after a %s it stops, and forgets the turn", (cause) => {
  const { hear, become, now, showing } = room();
  const { view } = now();
  hear(HORDE, { round: 2 });
  if (cause === "undo") become({ view, chronicle: [] });
  else if (cause === "rewind") hear([{ event: "rewound", round: 1 }]);
  else become({ view: structuredClone(now().view) });
  expect(vi.getTimerCount()).toBe(0);
  expect(showing()).toMatchObject({ frame: undefined, latest: undefined, lastTurn: [] });
});
