import { expect, test } from "vitest";
import { VideoBudget, VOICE_BITS } from "./budget";

const CLEAN = { lost: 0.01, roundTripSeconds: 0.1 };
/** Fifty packets of sound and thirty of video a second, with 100 bytes of headers through a relay. */
const HEADER_BITS = 80 * 100 * 8;

test.each([1, 2, 3, 4, 5])("the upload to %i friends is under 1.5 Mbit/s", (friends) => {
  const each = new VideoBudget().bits(friends) + VOICE_BITS + HEADER_BITS;
  expect(each * friends).toBeLessThan(1_500_000);
});

test.each([{ lost: 0.1 }, { roundTripSeconds: 2 }])("with %j video shrinks, then stops", (bad) => {
  const budget = new VideoBudget();
  const full = budget.bits(5);
  budget.report({ ...CLEAN, ...bad });
  expect(budget.bits(5)).toBeLessThan(full / 2);
  expect(budget.paused).toBe(false);
  budget.report({ ...CLEAN, ...bad });
  expect([budget.bits(5), budget.paused]).toEqual([0, true]);

  budget.report(CLEAN);
  expect(budget.paused).toBe(true);
  for (let reports = 0; reports < 9; reports++) budget.report(CLEAN);
  expect(budget.bits(5)).toBe(full);
});
