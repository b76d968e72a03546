/** Every skill, on survivors of a quest's own in real games, has its words and its controls. */

import { renderToStaticMarkup } from "react-dom/server";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { digestOf } from "../chronicle/digest";
import { linesOf } from "../chronicle/lines";
import { attacksAt, chosenAttack, wayOf } from "../controls/attacks";
import { gestureOf, isLure, same, type Target } from "../controls/gesture";
import { answerWords, costWords } from "../controls/labels";
import { offersOf } from "../controls/offers";
import { pointing } from "../controls/pointing";
import { ActionsLeft } from "../dashboard/Actions";
import { Skills, UsableSkills } from "../dashboard/Skills";
import { LANGUAGES, speakOf, startI18n } from "../i18n";
import { introduce } from "../i18n/cast";
import type { Answer, Box, Event, Prompt, View } from "../protocol/types";
import { askWords, panelFor } from "../questions";
import { printedBy } from "./python";
import { Staged } from "./Staged";

interface Position {
  view: View;
  prompt: Prompt;
}

interface Recording {
  rules: string;
  box: Box;
  /** The skills that their owner chooses to use, or is asked about. */
  chosen: string[];
  positions: Position[];
  events: Event[];
}

const recordings: Recording[] = printedBy("tests.support.talents");

/** What a player gets by making this answer's gesture. */
function reached(answer: Answer, { view, prompt }: Position): Answer | undefined {
  if (answer.do === "attack" && !isLure(answer, view)) {
    const choice = { way: wayOf(answer), alsoAt: answer.also_at, allOut: answer.all_out };
    return chosenAttack(attacksAt(prompt, answer.at), choice)?.answer;
  }
  const { tool, targets = [] } = gestureOf(answer, view) ?? {};
  const picks: Target[] = [];
  for (const target of targets) {
    const step = pointing(view, prompt, tool, picks).steps.find((s) => same(s.target, target));
    if (!step || step.last) return step?.offer.answer;
    picks.push(target);
  }
  return pointing(view, prompt, tool, picks).ready.find((offer) => offer.answer === answer)?.answer;
}

describe.each(recordings)("$rules", ({ rules, box, chosen, positions, events }) => {
  test("the games meet every skill that is chosen or asked about", () => {
    const met = positions.flatMap(({ view, prompt }) =>
      [view.question, ...prompt.offers.map(({ answer }) => answer)]
        .filter((said) => !(said && "do" in said && said.do === "pick-skill"))
        .flatMap((said) => Object.values(said ?? {})),
    );
    expect(chosen.filter((skill) => !met.includes(skill))).toEqual([]);
  });

  test("each answer that is given by pointing is the one that its gesture gives", () => {
    for (const position of positions) {
      for (const { answer } of position.prompt.offers) {
        if (gestureOf(answer, position.view)) expect(reached(answer, position)).toEqual(answer);
      }
    }
  });

  describe.each(LANGUAGES)("in %s", (language) => {
    beforeAll(async () => {
      await startI18n(language);
      speakOf(rules);
      introduce(positions[0]?.view.quest.survivors);
    });
    beforeEach(() => void vi.spyOn(console, "error"));
    afterEach(() => expect(console.error).not.toHaveBeenCalled());

    const stray = language === "ru" ? /[a-z{}<>]|новичок-/ : /[а-я{}<>]|undefined/;

    test("each offer, question and event has its words", () => {
      const texts = positions.flatMap(({ view, prompt }) => [
        view.question ? askWords(view.question, view) : "",
        ...prompt.offers.flatMap((offer) => [answerWords(offer.answer, view), costWords(offer)]),
      ]);
      const setting = { ...(positions[0] as Position).view, box };
      const lines = events.map((event) => digestOf(linesOf(event, setting)));
      expect([...texts, ...lines].filter((text) => stray.test(text))).toEqual([]);
    });

    test("each skill on offer is lit for laptop and phone, and each question has its buttons", () => {
      for (const { view, prompt } of positions) {
        const panel = view.question && panelFor(view.question);
        const html = renderToStaticMarkup(
          <Staged {...{ view, box, prompt }}>
            {panel}
            <ActionsLeft />
            <Skills who={view.turn?.who ?? ""} brief={false} />
            <UsableSkills who={view.turn?.who ?? ""} />
          </Staged>,
        );
        for (const { answer } of offersOf(prompt, "skill")) {
          expect(html.split(`data-skill="${answer.skill}" data-usable`)).toHaveLength(3);
        }
        // A find's slots become buttons to keep it only once one is picked.
        for (const { answer } of panel ? prompt.offers : []) {
          if (answer.do !== "keep") expect(html).toContain(`data-do="${answer.do}"`);
        }
        expect(html.replace(/<.*?>|&.*?;/g, "")).not.toMatch(stray);
      }
    });
  });
});
