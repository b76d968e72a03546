import { beforeEach, expect, test, vi } from "vitest";
import { FRESH_FOR_MS, notedEntrance, noteEntrance } from "./rejoin";

const ENTRANCE = { microphone: true, muted: true, camera: false };

beforeEach(() => {
  const items = new Map<string, string>();
  vi.useFakeTimers();
  vi.stubGlobal("sessionStorage", {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  noteEntrance("ROT-742", ENTRANCE);
});

test("a reload goes back into the same room's call, and no other's", () => {
  expect(notedEntrance("ROT-742")).toEqual(ENTRANCE);
  expect(notedEntrance("GUT-113")).toBeUndefined();
});

test("a tab that is restored later opens no microphone", () => {
  vi.advanceTimersByTime(FRESH_FOR_MS);
  expect(notedEntrance("ROT-742")).toBeUndefined();
});

test("nor does a reload after leaving", () => {
  noteEntrance("ROT-742");
  expect(notedEntrance("ROT-742")).toBeUndefined();
});
