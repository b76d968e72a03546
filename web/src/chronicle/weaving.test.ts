import { expect, test } from "vitest";
import type { ChatLine, ChronicleEntry, Event } from "../protocol/types";
import { withoutStopovers, woven } from "./weaving";

const step = (who: string): Event => ({ event: "moved", who, origin: "a", path: ["b"] });
const entriesOf = (...inputs: Event[][]) =>
  inputs.map((events, place) => ({ version: place + 1, events }) as ChronicleEntry);
const versions = (entries: ChronicleEntry[], remarks: ChatLine[] = []) =>
  withoutStopovers(woven(entries, remarks)).map(({ version }) => version);

test("each Survivor's walk is told by its last Move", () => {
  const [ann, silas] = [[step("ann")], [step("silas")]];
  expect(versions(entriesOf(ann, ann, ann, silas, silas))).toEqual([3, 5]);
});

test("a Move is kept if it led to more, or if somebody spoke after it", () => {
  const eventful: Event[] = [step("ann"), { event: "died", who: "silas", zone: "b" }];
  expect(versions(entriesOf([step("ann")], eventful, [step("ann")]))).toEqual([1, 2, 3]);
  const remark = { version: 1, text: "Not there!" } as ChatLine;
  expect(versions(entriesOf([step("ann")], [step("ann")]), [remark])).toEqual([1, 1, 2]);
});
