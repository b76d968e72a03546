/** Whatever the server can say has its words in each language, and its control. */

import { renderToStaticMarkup } from "react-dom/server";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { linesOf } from "../chronicle/lines";
import { HintBar } from "../controls/HintBar";
import { stepLabel } from "../controls/labels";
import { pointing } from "../controls/pointing";
import { type Held, type Selection, select } from "../controls/selection";
import { Actions } from "../dashboard/Actions";
import { goalName, goalWords, specialRuleWords } from "../goals/words";
import { LANGUAGES, speakOf, startI18n } from "../i18n";
import { ANSWER_TAGS, ASK_TAGS, EVENT_TAGS } from "../protocol/ids";
import type { Answer, Ask, Event, GoalView, Prompt, SpecialRuleView } from "../protocol/types";
import { ArrangePanel, askWords, panelFor } from "../questions";
import { Staged } from "./Staged";
import { answers, asks, box, events, goals, specialRules, view } from "./samples";

// Rendered to a string, a store would give only its initial state.
vi.mock("../controls/selection", async (original) => {
  const real = await original<typeof import("../controls/selection")>();
  const useSelection = (pick = (all: Selection) => all) => pick(real.useSelection.getState());
  return { ...real, useSelection };
});

const ANSWERED_BY: Record<Ask["ask"], Answer["do"][]> = {
  action: [
    "activate",
    "move",
    "attack",
    "open",
    "search",
    "take-objective",
    "take-card",
    "noise",
    "reload",
    "use",
    "skill",
    "arrange",
    "escort",
    "escape",
    "end-turn",
    "discard",
    "go-next",
  ],
  "turn-order": ["activate"],
  find: ["keep", "use", "decline"],
  reroll: ["reroll", "decline"],
  kill: ["kill"],
  share: ["share"],
  save: ["pick-save"],
  sacrifice: ["sacrifice", "decline"],
  skill: ["pick-skill"],
  "use-skill": ["accept", "decline"],
  "free-move": ["move", "decline"],
  zone: ["pick-zone"],
  rescue: ["accept", "decline"],
  "keep-rolls": ["accept"],
};

const HOLDINGS: (Held | undefined)[] = [
  undefined,
  { kind: "card", id: "sword", who: "ann", slot: "hand1" },
  { kind: "skill", id: "loud", who: "ann" },
  { kind: "companion", id: "courier", who: "ann" },
];

/** The words of each control for the one answer on offer, whatever is picked up first. */
function controlsFor(question: Ask, answer: Answer): string[] {
  const aside = answer.do === "discard" || answer.do === "go-next" ? answer : undefined;
  const arranging = answer.do === "arrange" ? { cost: 1, partners: ["silas"] } : undefined;
  const prompt: Prompt = { offers: aside || arranging ? [] : [{ answer, cost: 1 }], arranging };
  const asked = { ...view, question };
  return HOLDINGS.flatMap((held) => {
    select({ held });
    const html = renderToStaticMarkup(
      <Staged view={asked} box={box} prompt={prompt} asides={aside && [aside]}>
        {panelFor(question)}
        {arranging && <ArrangePanel who="ann" terms={arranging} />}
        <HintBar />
        <Actions />
      </Staged>,
    );
    const buttons = (html.match(/<button.*?<\/button>/g) ?? [])
      .filter(
        (button) => button.includes(`data-do="${answer.do}"`) && !button.includes(" disabled"),
      )
      .map((button) => button.replace(/<.*?>/g, ""));
    const tool = held && held.kind !== "condition" ? { kind: held.kind, id: held.id } : undefined;
    return [
      ...buttons,
      ...pointing(asked, prompt, tool).steps.map((step) => stepLabel(step, asked)),
    ];
  });
}

test("every answer belongs to some question", () => {
  expect(new Set(Object.values(ANSWERED_BY).flat())).toEqual(new Set(ANSWER_TAGS));
});

const DIALECTS = LANGUAGES.flatMap((language) =>
  ["black-plague", "second-edition"].map((rules) => ({ language, rules })),
);

describe.each(DIALECTS)("in $language, for $rules", ({ language, rules }) => {
  beforeAll(async () => {
    await startI18n(language);
    speakOf(rules);
  });
  beforeEach(() => void vi.spyOn(console, "error"));
  afterEach(() => expect(console.error).not.toHaveBeenCalled());

  function expectWords(texts: string[]): void {
    expect(texts).not.toEqual([]);
    for (const text of texts) {
      const bare = text.replace(/<.*?>/g, "");
      expect(bare).toMatch(language === "ru" ? /^[^a-z]*[а-я][^a-z]*$/i : /[a-z]/);
      expect(bare).not.toMatch(/{{|undefined|\b0$/);
    }
  }

  test.each(EVENT_TAGS)("the event %s has its line", (event) => {
    const lines = linesOf({ event, ...events[event] } as Event, { ...view, box });
    expectWords(lines.map(({ text }) => text));
  });

  describe.each(ASK_TAGS)("the question %s", (ask) => {
    const question = { ask, ...asks[ask] } as Ask;
    test("is told to those who wait", () => expectWords([askWords(question, view)]));
    test.each(ANSWERED_BY[ask])("has a control for %s", (tag) => {
      expectWords(controlsFor(question, { do: tag, ...answers[tag] } as Answer));
    });
  });

  test.each(Object.entries(goals))("the goal %s has its words", (kind, rest) => {
    const goal = { goal: kind, ...rest } as GoalView;
    expectWords([goalWords(goal, view), goalName(goal)]);
  });

  test.each(Object.entries(specialRules))("the special rule %s has its words", (rule, rest) => {
    expectWords([specialRuleWords({ rule, ...rest } as SpecialRuleView)]);
  });
});
