import { beforeEach, expect, test } from "vitest";
import { remember } from "../app/storage";
import { forgetQuest, questAt, questLink, rememberedQuests, rememberQuest } from "./quests";

const quest = (id: string, en: string) => ({ id, name: { en } });

beforeEach(() => remember("quests", null));

test("only shared quests are remembered, the latest first", () => {
  rememberQuest(quest("shared/a", "Mill"));
  rememberQuest(quest("black-plague/famine", "Famine"));
  rememberQuest(quest("shared/b", "Ferry"));
  expect(rememberedQuests()).toEqual(["shared/b", "shared/a"]);
  forgetQuest("shared/b");
  expect(rememberedQuests()).toEqual(["shared/a"]);
});

test("an edited quest takes the place of its earlier version", () => {
  rememberQuest(quest("shared/a", "Mill"));
  rememberQuest(quest("shared/b", "Mill"));
  expect(rememberedQuests()).toEqual(["shared/b"]);
});

test("damaged storage is passed over", () => {
  remember("quests", [null, 7, { id: "shared/a" }]);
  expect(rememberedQuests()).toEqual(["shared/a"]);
});

test("a link is found among the words pasted with it", () => {
  const link = questLink("shared/0a1b", "https://example.org");
  for (const text of [link, ` ${link}/?from=chat\n`, `Try mine (${link}).`])
    expect(questAt(text)).toBe("shared/0a1b");
  for (const text of ["", "https://example.org/r/ABC-123", "https://example.org/q/"])
    expect(questAt(text)).toBeUndefined();
});
