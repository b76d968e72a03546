import { expect, test } from "vitest";
import type { Answer } from "../protocol/types";
import { view } from "../table/samples";
import type { Target, Tool } from "./gesture";
import { pathOf, pointing } from "./pointing";

function given(answers: Answer[], tool?: Tool, ...picks: Target[]) {
  const { steps, ready } = pointing(
    view,
    { offers: answers.map((answer) => ({ answer })) },
    tool,
    picks,
  );
  return {
    next: steps.map(({ target, last }) => `${target.kind} ${target.id}${last ? "" : "…"}`),
    leads: steps.map(({ offer }) => offer.answer),
    ready: ready.map(({ answer }) => answer),
  };
}

const zone = (id: string): Target => ({ kind: "zone", id });

test("a far Zone is one step, of all the Moves that lead there and at their whole cost", () => {
  const routes = [{ moves: [["a"], ["b", "c"]], cost: 3 }];
  const { steps } = pointing(view, { offers: [], routes });
  expect(steps).toEqual([
    {
      target: zone("c"),
      offer: { answer: { do: "move", path: ["a"] }, cost: 3 },
      onward: [{ do: "move", path: ["b", "c"] }],
      last: true,
    },
  ]);
  expect(steps.map(pathOf)).toEqual([["a", "b", "c"]]);
});

test("a door takes the suggested weapon, unless another is picked up", () => {
  const sword: Answer = { do: "open", to: "C", card: "sword" };
  const dagger: Answer = { do: "open", to: "C", card: "dagger" };
  expect(given([sword, dagger])).toMatchObject({ next: ["door a-C"], leads: [sword] });
  expect(given([sword, dagger], { kind: "card", id: "dagger" }).leads).toEqual([dagger]);
});

test("a skill's Zones stay dark until it is picked up", () => {
  const answers: Answer[] = [
    { do: "move", path: ["b"] },
    { do: "skill", skill: "jump", path: ["b", "C"] },
  ];
  expect(given(answers).next).toEqual(["zone b"]);
  expect(given(answers, { kind: "skill", id: "jump" }).next).toEqual(["zone C"]);
});

test("a push is pointed at its source first, and then where it goes", () => {
  const answers: Answer[] = [
    { do: "use", card: "repulse", at: "a", to: "b" },
    { do: "use", card: "repulse", at: "b", to: "C" },
  ];
  const repulse: Tool = { kind: "card", id: "repulse" };
  expect(given(answers, repulse).next).toEqual(["zone a…", "zone b…"]);
  expect(given(answers, repulse, zone("b")).next).toEqual(["zone C"]);
});

test("Survivors are picked in any order, and some of them can be confirmed", () => {
  const rescue = (...on: string[]): Answer => ({ do: "skill", skill: "lifesaver", at: "b", on });
  const answers = [rescue("ann", "silas"), rescue("ann"), rescue("silas")];
  const lifesaver: Tool = { kind: "skill", id: "lifesaver" };
  expect(given(answers, lifesaver).next).toEqual(["survivor ann…", "survivor silas…"]);
  expect(given(answers, lifesaver, { kind: "survivor", id: "silas" })).toEqual({
    next: ["survivor ann"],
    leads: [rescue("ann", "silas")],
    ready: [rescue("silas")],
  });
});
