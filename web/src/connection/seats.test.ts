import { beforeEach, expect, test, vi } from "vitest";
import { forgetSeat, heldSeat, heldSeats, holdSeat } from "./seats";

const stored = new Map<string, string>();
const codes = () => heldSeats().map(({ code }) => code);

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
});

test("a seat is found by its code however that is written", () => {
  holdSeat({ code: "BCD-123", token: "secret" });
  expect(heldSeat("bcd123")?.token).toBe("secret");
});

test("seats are listed once each, the latest visited first", () => {
  for (const code of ["A", "B", "C", "A"]) holdSeat({ code, token: code });
  forgetSeat("C");
  expect(codes()).toEqual(["A", "B"]);
});

test.each(["{", '"text"', '[null, {"code": 1}]'])("storage holding %s is ignored", (junk) => {
  stored.set("shamble.seats", junk);
  expect(codes()).toEqual([]);
});

test("with no storage a seat lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  holdSeat({ code: "A", token: "secret" });
  expect(codes()).toEqual(["A"]);
});
