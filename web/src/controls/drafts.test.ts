import { describe, expect, test } from "vitest";
import type { AskShare } from "../protocol/types";
import { box, view } from "../table/samples";
import { canSwap, type Place, type Swap, shiftsOf } from "./arranging";
import { nudged } from "./kills";
import { adjusted, unassigned, withOneMore } from "./shares";

describe("arranging", () => {
  const ann = (slot: string): Place => ({ who: "ann", slot });
  const silas = (slot: string): Place => ({ who: "silas", slot });

  test("several swaps come to one shift for each card that ends elsewhere", () => {
    const swaps: Swap[] = [
      [ann("hand1"), silas("hand1")],
      [ann("hand1"), ann("body")],
      [ann("pack1"), ann("pack2")],
      [ann("pack2"), ann("pack1")],
    ];
    expect(shiftsOf(view, swaps)).toEqual([
      { card: "sword", owner: "ann", slot: "hand1", to: "silas", to_slot: "hand1" },
      { card: "dagger", owner: "silas", slot: "hand1", to: "ann", to_slot: "body" },
    ]);
  });

  test("a Body slot takes a weapon only if the ID card lists it", () => {
    expect(canSwap(view, box, [], [silas("hand1"), ann("body")])).toBe(true);
    expect(canSwap(view, box, [], [silas("hand1"), silas("body")])).toBe(false);
  });

  test("a swap is refused if the card pushed out does not fit", () => {
    expect(canSwap(view, box, [], [ann("hand1"), ann("pack1")])).toBe(false);
  });
});

describe("kills", () => {
  const legal = [
    { runner: 1, fatty: 1 },
    { walker: 1, runner: 1 },
    { walker: 1, fatty: 1 },
    { walker: 2 },
  ] as Record<string, number>[];
  const current = { runner: 1, fatty: 1 };

  test("one more of a kind spares the kind that was set by hand", () => {
    expect(nudged(legal, current, "walker", 1, ["fatty"])).toEqual({ walker: 1, fatty: 1 });
    expect(nudged(legal, current, "walker", 1, ["runner"])).toEqual({ walker: 1, runner: 1 });
  });

  test("never leaves the legal assignments", () => {
    expect(nudged(legal, current, "runner", 1, [])).toBeUndefined();
  });
});

describe("shares", () => {
  const ask: AskShare = {
    ask: "share",
    player: 0,
    zone: "a",
    hits: { zombie: 3 },
    damage: 1,
    among: ["ann", "silas", "nelly"],
  };
  const split = { ann: { zombie: 1 }, silas: { zombie: 2 } };

  test("one more relieves whoever has the most", () => {
    expect(withOneMore(ask, split, "nelly", "zombie")).toEqual({
      ann: { zombie: 1 },
      silas: { zombie: 1 },
      nelly: { zombie: 1 },
    });
  });

  test("a hit taken off is the next one given out", () => {
    const less = adjusted(split, "ann", "zombie", -1);
    expect(unassigned(ask, less, "zombie")).toBe(1);
    expect(withOneMore(ask, less, "nelly", "zombie")).toEqual({
      silas: { zombie: 2 },
      nelly: { zombie: 1 },
    });
  });

  test("nobody can take more than there are", () => {
    expect(withOneMore(ask, { ann: { zombie: 3 } }, "ann", "zombie")).toBeUndefined();
  });
});
