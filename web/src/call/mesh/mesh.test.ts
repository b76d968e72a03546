import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeConnection, FakeRoom } from "../fakes";
import { FORGOTTEN_AFTER_MS, Roster } from "../roster";
import { Mesh } from "./mesh";
import { LONGEST_TRY_MS, NO_ROUTE_AFTER_MS, STUMBLE_MS } from "./peer";

const MINUTE = 60_000;
const pass = (ms = 100) => vi.advanceTimersByTimeAsync(ms);
let room: FakeRoom;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("RTCPeerConnection", FakeConnection);
  vi.stubGlobal("RTCRtpReceiver", { getCapabilities: () => null });
  FakeConnection.all = [];
  FakeConnection.routable = true;
  room = new FakeRoom({ 0: "player", 1: "player", 2: "player", 3: "onlooker", 4: "bot" });
});
afterEach(() => void vi.clearAllTimers());

function open(seat: number) {
  const tab = room.open(seat);
  const heard: string[] = [];
  let mesh: Mesh | undefined;
  const displaced = vi.fn(() => mesh?.close());
  const isLinked = (other: number) => mesh?.routes.get(other) === "direct";
  const roster = new Roster(tab, { displaced, isLinked });
  const player = {
    tab,
    roster,
    heard,
    displaced,
    routes: () => Object.fromEntries(mesh?.routes ?? []),
    say: (packet: string) => mesh?.sendPacket(packet),
    join() {
      const session = roster.enter({ voice: "open", camera: false, spared: [] });
      const quiet = { received() {}, left() {}, changed() {} };
      mesh = new Mesh(tab, roster.callers, session, { ...quiet, heard: (_, it) => heard.push(it) });
      return player;
    },
  };
  return player;
}

async function pair() {
  const both = [open(0).join(), open(1).join()] as const;
  await pass();
  return both;
}

function breakAll(state: RTCPeerConnectionState) {
  for (const connection of FakeConnection.open) connection.become(state);
}

test("three who join at the same moment make one line a pair, offered by one side", async () => {
  const players = [2, 0, 1].map((seat) => open(seat).join());
  await pass(MINUTE);
  expect(players.map(({ routes }) => routes())).toEqual([
    { 0: "direct", 1: "direct" },
    { 1: "direct", 2: "direct" },
    { 0: "direct", 2: "direct" },
  ]);
  expect(FakeConnection.all).toHaveLength(6);
  expect(room.sent.filter(({ data }) => data.includes('"offer"'))).toHaveLength(3);
});

test("nothing goes to an onlooker or a bot, and an onlooker who claims to call is not heard", async () => {
  const [ada] = await pair();
  expect(new Set(room.sent.flatMap(({ to }) => to))).toEqual(new Set([0, 1, 2]));
  open(3).join();
  await pass();
  expect(ada.routes()).toEqual({ 1: "direct" });
});

test("a player who has not joined sees who has, and gets no line", async () => {
  await pair();
  const chen = open(2);
  await pass();
  expect([...chen.roster.callers.getState().keys()]).toEqual([0, 1]);
  expect(FakeConnection.all).toHaveLength(2);
});

test("a removed player is hung up on in the same instant", async () => {
  const [ada] = await pair();
  room.seat({ 0: "player" });
  expect(ada.routes()).toEqual({});
  expect(FakeConnection.all[0]?.connectionState).toBe("closed");
});

test("a line that stumbles and gets up is left alone", async () => {
  const [ada] = await pair();
  breakAll("disconnected");
  await pass(STUMBLE_MS / 2);
  expect(ada.routes()).toEqual({ 1: "mending" });
  breakAll("connected");
  await pass(MINUTE);
  expect(FakeConnection.all.map(({ restarts }) => restarts)).toEqual([0, 0]);
});

test("a dropped line is mended by restarting ICE", async () => {
  const [, boris] = await pair();
  breakAll("disconnected");
  await pass(STUMBLE_MS + 1100);
  expect(boris.routes()).toEqual({ 0: "direct" });
  expect(FakeConnection.all.map(({ restarts }) => restarts)).toEqual([1, 0]);
});

test.each([0, 1])("a line that only end %i knows to be dead is built anew", async (end) => {
  const players = await pair();
  FakeConnection.all[end]?.close();
  await pass(1100);
  expect(players.map(({ routes }) => routes())).toEqual([{ 1: "direct" }, { 0: "direct" }]);
  expect(FakeConnection.open).toEqual(FakeConnection.all.slice(2, 4));
});

test("with no route the sound goes through the server, until a route appears", async () => {
  FakeConnection.routable = false;
  const [ada, boris] = await pair();
  ada.say("early");
  await pass(NO_ROUTE_AFTER_MS + 1000);
  expect(boris.routes()).toEqual({ 0: "server" });
  await pass(10 * MINUTE);
  ada.say("late");
  expect(FakeConnection.open).toHaveLength(2);
  await pass();
  FakeConnection.routable = true;
  await pass(LONGEST_TRY_MS + 1000);
  ada.say("direct");
  await pass();
  expect(boris.routes()).toEqual({ 0: "direct" });
  expect(boris.heard).toEqual(["early", "late"]);
});

test("a line that is slow to connect is given time", async () => {
  FakeConnection.routable = false;
  await pair();
  breakAll("connecting");
  await pass(15_000);
  expect(FakeConnection.all).toHaveLength(2);
});

test("a browser with WebRTC switched off still has sound", async () => {
  vi.stubGlobal("RTCPeerConnection", undefined);
  const [ada, boris] = await pair();
  boris.say("hello");
  await pass();
  expect(ada.heard).toEqual(["hello"]);
});

test("the call outlasts a server that is down for long", async () => {
  const players = await pair();
  for (const { tab } of players) room.link(tab, "down");
  await pass(10 * MINUTE);
  for (const { tab } of players) room.link(tab, "live");
  await pass(MINUTE);
  expect(FakeConnection.all.map((it) => it.connectionState)).toEqual(["connected", "connected"]);
});

test.each([
  [0, 5000],
  [1, 5000],
  [0, 5 * MINUTE],
  [1, 5 * MINUTE],
])("seat %i, with no network for %i ms, is back within two seconds", async (seat, away) => {
  const players = await pair();
  const { tab } = players[seat === 0 ? 0 : 1];
  room.link(tab, "down");
  breakAll("failed");
  await pass(away);
  room.link(tab, "live");
  await pass(2000);
  expect(players.map(({ routes }) => routes())).toEqual([{ 1: "direct" }, { 0: "direct" }]);
});

test("a page too busy to signal for a minute keeps its line", async () => {
  const [, boris] = await pair();
  vi.spyOn(boris.tab.actions, "call").mockImplementation(() => {});
  await pass(MINUTE);
  expect(FakeConnection.all.map((it) => it.connectionState)).toEqual(["connected", "connected"]);
});

test("a tab that dies without a word is forgotten", async () => {
  const [ada, boris] = await pair();
  room.link(boris.tab, "down");
  breakAll("failed");
  await pass(FORGOTTEN_AFTER_MS + 5000);
  expect(ada.routes()).toEqual({});
});

test("the newest tab takes the seat's place, even on a clock that is behind", async () => {
  const [ada, boris] = await pair();
  vi.setSystemTime(Date.now() - 60 * MINUTE);
  const newer = open(1);
  await pass();
  newer.join();
  await pass();
  expect(boris.displaced).toHaveBeenCalledOnce();
  expect(newer.displaced).not.toHaveBeenCalled();
  expect([ada.routes(), newer.routes()]).toEqual([{ 1: "direct" }, { 0: "direct" }]);
});

test("of two tabs that join at once, one stays", async () => {
  const tabs = [open(1).join(), open(1).join()];
  const ada = open(0).join();
  await pass(2000);
  const stayed = tabs.filter(({ displaced }) => !displaced.mock.calls.length);
  expect(stayed.map(({ routes }) => routes())).toEqual([{ 0: "direct" }]);
  expect(ada.routes()).toEqual({ 1: "direct" });
});

test("lines get fresh credentials before the hour is out", async () => {
  await pair();
  const names = () => FakeConnection.all.map((it) => it.configuration.iceServers?.[0]?.username);
  expect(names()).toEqual(["number 1", "number 2"]);
  await pass(45 * MINUTE);
  expect(names()).toEqual(["number 3", "number 4"]);
});

test("a player who joins while the server is down gets in once it is back", async () => {
  const ada = open(0).join();
  const boris = open(1);
  room.link(boris.tab, "down");
  boris.join();
  await pass(5000);
  room.link(boris.tab, "live");
  await pass(2000);
  expect(ada.routes()).toEqual({ 1: "direct" });
  expect(FakeConnection.all.map((it) => it.configuration.iceServers?.length)).toEqual([1, 1]);
});

test.each(["", "null", "[]", '{"kind":"toString"}', '{"kind":"here","session":7}'])(
  "%j from a friend's browser is ignored",
  async (data) => {
    const [ada, boris] = await pair();
    boris.tab.actions.call([0], data);
    await pass();
    expect(ada.routes()).toEqual({ 1: "direct" });
    expect(FakeConnection.all).toHaveLength(2);
  },
);
