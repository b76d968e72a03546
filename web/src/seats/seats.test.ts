import { beforeEach, describe, expect, test } from "vitest";
import { tidingsBetween } from "../chat/news";
import { LANGUAGES, startI18n } from "../i18n";
import { AIMS } from "../protocol/ids";
import type { RoomView, SeatView, SurvivorView } from "../protocol/types";
import { view } from "../table/samples";
import { personalLink, roomLink, tokenIn } from "./links";
import { type Company, giftable, initial, lendable, lentBy, nextUp, seatsOf } from "./roster";
import { intentWords } from "./words";

const [ADA, BORIS, CHEN, BOT] = [0, 1, 2, 3];
const seats: SeatView[] = [
  { id: ADA, name: "Ada", role: "player", color: "mint" },
  { id: BORIS, name: "Boris", role: "player", color: "amber" },
  { id: CHEN, name: "Chen", role: "player", color: "sky" },
  { id: BOT, name: "Bot", role: "bot", color: "rose" },
];
const room: RoomView = {
  code: "ROT-742",
  status: "playing",
  host: ADA,
  seats,
  lobby: {
    quest: "any",
    team: ["ann", "silas", "nelly", "clovis"],
    claims: { ann: ADA, silas: BORIS, nelly: CHEN, clovis: BOT },
    gear: {},
    first_seat: ADA,
    options: { ask_small_choices: false, boxes: 1, cabal: [], modes: {}, deck: "full" },
  },
  settings: { locked: false, onlookers: false, forecast: true, bot_pace: "steady" },
  loans: {},
  knocks: [],
  rounds: [1],
  rewinds: 0,
};

/** Boris is away. */
const seenBy = (seat: number, change: Partial<RoomView> = {}): Company => ({
  room: { ...room, ...change },
  seat,
  present: [ADA, CHEN],
  view,
});

beforeEach(() => startI18n("en"));

test("next is the first who waits and is another seat's, round the table", () => {
  function next(who: string, done: string[], change: Partial<RoomView> = {}) {
    const players = [["ann"], ["silas"], ["nelly"], ["clovis"]];
    const survivors = Object.fromEntries(
      players.flat().map((id) => [id, { status: done.includes(id) ? "done" : "waiting" }]),
    ) as Record<string, SurvivorView>;
    const turn = { who, actions: 3, of: 3, free: [], extra: false };
    return nextUp({ room: { ...room, ...change }, view: { ...view, players, survivors, turn } });
  }
  expect(next("ann", [])).toBe("silas");
  expect(next("ann", [], { loans: { silas: ADA } })).toBe("nelly");
  expect(next("clovis", ["nelly"])).toBe("ann");
  expect(next("silas", ["nelly", "clovis", "ann"])).toBeUndefined();
});

describe("what is offered", () => {
  test("only the host lends an absent player's Survivors, and never a present one's", () => {
    expect(lendable(seenBy(ADA), BORIS)).toEqual(["silas"]);
    expect(lendable(seenBy(CHEN), BORIS)).toEqual([]);
    expect(lendable(seenBy(ADA), CHEN)).toEqual([]);
  });

  test("a borrower may lend on, and may not give away", () => {
    const borrower = seenBy(CHEN, { loans: { silas: CHEN } });
    expect(lendable(borrower, CHEN)).toEqual(["silas", "nelly"]);
    expect(giftable(borrower, ADA)).toEqual(["nelly"]);
  });

  test("an owner finds another stand-in for one who has gone", () => {
    const owner = seenBy(CHEN, { loans: { nelly: BORIS } });
    expect(lentBy(owner, CHEN)).toEqual(["nelly"]);
    expect(lendable(owner, BORIS)).toEqual(["nelly"]);
  });

  test("the host hands over their own, a bot's and an absent player's, but not the dead", () => {
    expect(giftable(seenBy(ADA), CHEN)).toEqual(["ann", "silas", "clovis"]);
    const survivors = { silas: { status: "dead" } as SurvivorView };
    expect(giftable({ ...seenBy(ADA), view: { ...view, survivors } }, CHEN)).toEqual([
      "ann",
      "clovis",
    ]);
  });

  test.each(["lobby", "lost"] as const)("nothing changes hands in a room that is %s", (status) => {
    expect(giftable(seenBy(ADA, { status }), CHEN)).toEqual([]);
  });
});

test("bots are numbered, a pair is named twice, and Hebrew keeps to itself", () => {
  const odd: SeatView[] = [
    { id: 7, name: "Bot", role: "bot", color: "rose" },
    { id: 0, name: "Ada", partner: "דנה", role: "player", color: "mint" },
    { id: 4, name: "Bot", role: "bot", color: "sky" },
  ];
  expect(seatsOf(seenBy(ADA, { seats: odd })).map(({ label }) => label)).toEqual([
    "Bot 2",
    "Ada & \u2068דנה\u2069",
    "Bot 1",
  ]);
});

test("an initial is a whole emoji", () => {
  expect(["яга", "🧟‍♀️ Яга"].map((name) => initial({ name }))).toEqual(["Я", "🧟‍♀️"]);
});

test.each(LANGUAGES)("%s has different words for each of a bot's aims", async (language) => {
  await startI18n(language);
  const said = AIMS.map((aim) => intentWords({ aim }, view));
  expect(new Set(said).size).toBe(AIMS.length);
  expect(said.filter((words) => words.includes("aim."))).toEqual([]);
  expect(intentWords({ aim: "flee", zone: "b" }, view)).toMatch(/ 2$/);
});

test.each([
  ["http://localhost:8000", true],
  ["http://127.0.0.1:8000", true],
  ["http://[::1]:8000", true],
  ["https://192.168.1.5:8443", false],
  ["https://localhost.example", false],
])("a link on %s is for this computer alone: %s", (base, local) => {
  expect(roomLink(base, "ROT-742")).toEqual({ url: `${base}/r/ROT-742`, local });
});

test("a personal link gives back its token", () => {
  const link = new URL(personalLink(roomLink("https://a.example", "ROT-742"), "a-b_C"));
  expect(tokenIn(link.hash)).toBe("a-b_C");
  expect(["", "#seat=", "#top"].map(tokenIn)).toEqual([undefined, undefined, undefined]);
});

test.each<[Partial<RoomView>, Partial<RoomView>, string[]]>([
  [{ seats: seats.slice(1) }, {}, ["Ada joins the table"]],
  [{}, { loans: { silas: BOT } }, ["Bot now plays Silas"]],
  [{}, { host: CHEN }, ["Chen is now the host"]],
  [{ vote: { round: 1, ayes: [ADA] } }, {}, ["The vote is off, and the game goes on"]],
  [{ vote: { round: 1, ayes: [ADA] } }, { rewinds: 1 }, []],
  [{ status: "lobby", lobby: { ...room.lobby, claims: {} } }, {}, []],
])("the room's news tells what changed (%#)", (before, after, told) => {
  const tidings = tidingsBetween({ ...room, ...before }, { ...room, ...after }, ADA);
  expect(tidings.map(({ words }) => words())).toEqual(told);
});
