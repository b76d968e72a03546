import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Event, RoomView, Snapshot, Update, View } from "../protocol/types";
import { LONGEST_WAIT_MS } from "./backoff";
import { Connection, type OpenRoom } from "./connection";
import { FakeSocket } from "./fakeSocket";
import { SILENCE_MS } from "./link";

const NOISE: Event = { event: "round-began", round: 2, first_player: 0 };
const PLAYING = { status: "playing" } as RoomView;

function snapshot(version: number): Snapshot {
  return {
    type: "snapshot",
    version,
    seat: 0,
    room: PLAYING,
    present: [0],
    chronicle: [],
    chat: [],
    asides: [],
    can_undo: false,
    view: { round: version, phase: "players" } as View,
    prompt: { offers: [] },
  };
}

function update(version: number, change: Partial<Update> = {}): void {
  FakeSocket.latest.say({ type: "update", version, by: 1, ...change });
}

function greet(version: number): void {
  FakeSocket.latest.accept();
  FakeSocket.latest.say(snapshot(version));
}

function reconnect(version: number): void {
  vi.advanceTimersByTime(LONGEST_WAIT_MS);
  greet(version);
}

function connect() {
  const owner = { opened: vi.fn(), lost: vi.fn(), refused: vi.fn(), ended: vi.fn() };
  new Connection("ws://table", { code: "BCD-123", token: "secret" }, owner);
  greet(1);
  const { store, actions }: OpenRoom = owner.opened.mock.lastCall?.[0] ?? {};
  return { owner, actions, state: store.getState };
}

const lastId = () => FakeSocket.latest.inputs.at(-1)?.id ?? "";

beforeEach(() => {
  FakeSocket.opened = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("window", new EventTarget());
});

afterEach(() => vi.useRealTimers());

describe("updates", () => {
  test("patch the view, and a prompt lasts for one version", () => {
    const { state } = connect();
    update(2, { patch: { phase: "spawn" } });
    expect(state()).toMatchObject({ view: { round: 1, phase: "spawn" }, prompt: undefined });
  });

  test("an undone input leaves the chronicle", () => {
    const { state } = connect();
    update(2, { events: [NOISE] });
    update(3, { events: [NOISE] });
    update(4, { undone: 3 });
    expect(state().chronicle).toEqual([{ version: 2, seat: 1, events: [NOISE] }]);
  });

  test("a new game in the same room starts a new chronicle", () => {
    const { state } = connect();
    update(2, { events: [NOISE] });
    update(3, { begins: true, view: { round: 0 } as View, events: [NOISE] });
    expect(state().view).toEqual({ round: 0 });
    expect(state().chronicle.map(({ version }) => version)).toEqual([3]);
  });

  test("going back to the lobby clears the game away", () => {
    const { state } = connect();
    update(2, { events: [NOISE] });
    update(3, { room: { status: "lobby" } });
    expect(state()).toMatchObject({ view: undefined, chronicle: [] });
  });

  test("one that skips a version is dropped, and a snapshot asked for", () => {
    const { state } = connect();
    update(3, { patch: { round: 9 } });
    expect(state().view?.round).toBe(1);
    expect(FakeSocket.latest.sent.at(-1)).toEqual({ type: "sync" });
  });

  test("listeners hear fresh events once, until they stop", () => {
    const heard = vi.fn();
    const stop = connect().actions.onEvents(heard);
    update(2, { events: [NOISE] });
    update(2, { events: [NOISE] });
    stop();
    update(3, { events: [NOISE] });
    expect(heard.mock.calls).toEqual([[[NOISE], { round: 1, phase: "players" }]]);
  });
});

describe("an input", () => {
  test("names the version it was made on, and is in flight until answered", async () => {
    const { actions, state } = connect();
    update(2);
    const taken = actions.undo();
    expect(FakeSocket.latest.inputs).toMatchObject([{ version: 2, command: { op: "undo" } }]);
    expect(state().busy).toBe(true);
    FakeSocket.latest.say({ type: "ack", id: lastId(), version: 3 });
    expect([await taken, state().busy]).toEqual([true, false]);
  });

  test("is sent once however often it is tapped", () => {
    const { actions } = connect();
    actions.undo();
    actions.undo();
    expect(FakeSocket.latest.inputs).toHaveLength(1);
  });

  test.each(["with", "without"])("refused %s its id is reported by reason", async (how) => {
    const { actions, owner, state } = connect();
    const taken = actions.undo();
    const id = how === "with" ? lastId() : undefined;
    FakeSocket.latest.say({ type: "refusal", reason: "too-big", message: "", id });
    expect([await taken, state().busy]).toEqual([false, false]);
    expect(owner.refused).toHaveBeenCalledWith("too-big");
  });

  test("left unanswered is sent again unchanged on the next link", () => {
    connect().actions.undo();
    const first = FakeSocket.latest;
    first.close();
    reconnect(5);
    expect(FakeSocket.latest).not.toBe(first);
    expect(FakeSocket.latest.sent).toEqual(first.sent);
  });

  test("is not sent again for the snapshot that precedes its refusal", () => {
    connect().actions.undo();
    FakeSocket.latest.say(snapshot(2));
    expect(FakeSocket.latest.inputs).toHaveLength(1);
  });

  test("made while the link is down waits for it, with the version then seen", () => {
    const { actions } = connect();
    FakeSocket.latest.close();
    actions.undo();
    reconnect(5);
    expect(FakeSocket.latest.inputs).toMatchObject([{ version: 1 }]);
  });
});

describe("the link", () => {
  test("lives on heartbeats, is flagged once they stop, and catches up", () => {
    const { state } = connect();
    vi.advanceTimersByTime(SILENCE_MS - 1);
    FakeSocket.latest.say({ type: "heartbeat" });
    vi.advanceTimersByTime(SILENCE_MS - 1);
    expect(state().link).toBe("live");
    vi.advanceTimersByTime(1);
    expect(state().link).toBe("down");
    reconnect(7);
    expect(state()).toMatchObject({ link: "live", version: 7, view: { round: 7 } });
  });

  test("waits longer after each failure, up to a limit", () => {
    vi.spyOn(Math, "random").mockReturnValue(1);
    connect();
    const waits = Array.from({ length: 6 }, () => {
      const lost = Date.now();
      FakeSocket.latest.close();
      vi.advanceTimersToNextTimer();
      return Date.now() - lost;
    });
    expect(waits).toEqual([250, 500, 1000, 2000, 4000, 4000]);
  });

  test("follows the network going and coming without waiting", () => {
    const { state } = connect();
    window.dispatchEvent(new CustomEvent("offline"));
    expect(state().link).toBe("down");
    window.dispatchEvent(new CustomEvent("online"));
    expect(FakeSocket.opened).toHaveLength(2);
  });

  test("is not tried again once the seat is gone", async () => {
    const { actions, owner } = connect();
    const taken = actions.undo();
    FakeSocket.latest.say({ type: "refusal", reason: "bad-token", message: "" });
    window.dispatchEvent(new CustomEvent("online"));
    expect(await taken).toBe(false);
    expect(owner.ended).toHaveBeenCalledOnce();
    expect([FakeSocket.opened.length, vi.getTimerCount()]).toEqual([1, 0]);
  });
});

describe("company", () => {
  const last = () => FakeSocket.latest.sent.at(-1) as { type: string; id: string };

  test("a chat line is resent after a lost link, and does not hold up play", async () => {
    const { actions, state } = connect();
    const said = actions.say("Run!");
    const first = last();
    expect(state().busy).toBe(false);
    FakeSocket.latest.close();
    reconnect(1);
    expect(last()).toEqual(first);
    FakeSocket.latest.say({ type: "ack", id: first.id, version: 1 });
    expect(await said).toBe(true);
  });

  test("advice that is refused or cut off is nothing, and no complaint", async () => {
    const { actions, owner } = connect();
    const refused = actions.consult({ query: "forecast" });
    FakeSocket.latest.say({ type: "refusal", reason: "stale", message: "", id: last().id });
    const cutOff = actions.suggest();
    FakeSocket.latest.close();
    const offline = actions.askRelay();
    expect(await Promise.all([refused, cutOff, offline])).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(owner.refused).not.toHaveBeenCalled();
  });

  test("a refused ping is not taken for the answer to an input", () => {
    const { actions, state } = connect();
    void actions.undo();
    FakeSocket.latest.say({ type: "refusal", reason: "too-fast", message: "" });
    expect(state().busy).toBe(true);
  });

  test("what another player lines up lasts for its own version", () => {
    const { state } = connect();
    FakeSocket.latest.say({ type: "lined-up", seat: 1, version: 1 });
    expect(state().linedUp?.seat).toBe(1);
    update(2);
    FakeSocket.latest.say({ type: "lined-up", seat: 1, version: 1 });
    expect(state().linedUp).toBeUndefined();
  });

  test("sound gives way on a slow uplink, and signals do not", () => {
    const { actions } = connect();
    FakeSocket.latest.bufferedAmount = 100_000;
    actions.call([1], "offer");
    actions.call([1], "noise", true);
    expect(last()).toMatchObject({ data: "offer" });
  });
});
