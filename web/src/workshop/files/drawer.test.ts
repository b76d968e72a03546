import { beforeEach, expect, test } from "vitest";
import { remember } from "../../app/storage";
import { blankDraft, edit } from "../draft";
import { begin, earlierDrafts } from "./drawer";

const quest = (en: string) => ({
  ...blankDraft("black-plague"),
  name: { en },
  plan: "+---+\n| a |\n+---+\n",
});
const names = () => earlierDrafts().map(({ draft }) => draft.name.en);

function write(name: string): void {
  begin(blankDraft("black-plague"));
  edit(() => quest(name));
}

beforeEach(() => {
  begin(blankDraft("black-plague"));
  remember("earlier-drafts", null);
});

test("work outlasts any number of quests that are only looked at", () => {
  write("Mine");
  for (let n = 0; n < 20; n++) begin(quest(`Town ${n}`));
  expect(names()).toEqual(["Mine"]);
});

test("the latest eight are kept, each once", () => {
  for (const name of "ABCDEFGHIHZ") write(name);
  expect(names()).toEqual([..."HIGFEDCB"]);
});

test.each([7, [null], [{ draft: {}, at: 0 }]])("a damaged store (%j) holds none", (stored) => {
  remember("earlier-drafts", stored);
  expect(names()).toEqual([]);
});
