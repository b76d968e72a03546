import i18next from "i18next";
import { pickWords } from "../i18n";
import { content } from "../i18n/content";
import { allOf, cardNoun, zombieNoun } from "../i18n/nouns";
import type { GoalView, SpecialRuleView } from "../protocol/types";
import { listed, type Numbered, zoneNumber } from "../table/words";

const t = i18next.getFixedT(null, "goals");

export const goalWords = (goal: GoalView, view: Numbered): string =>
  goalWordsFor(goal, goal.zones?.map((zone) => zoneNumber(view, zone)) ?? []);

/** With its Zones by these labels. */
export function goalWordsFor(goal: GoalView, labels: (number | string)[]): string {
  const c = content();
  if (goal.title) {
    const title = pickWords(goal.title);
    const zones = listed(labels, goal.goal === "take-objectives" ? "conjunction" : "disjunction");
    return labels.length > 0 ? t("titled", { title, zones, count: labels.length }) : title;
  }
  switch (goal.goal) {
    case "exit":
      return t("goal.exit");
    case "escort":
      return t("goal.escort");
    case "hold-out":
      return t("goal.hold-out", { count: goal.of });
    case "take-objectives":
      return labels.length > 0
        ? t("goal.take-objectives-in", { count: labels.length, zones: listed(labels) })
        : t(goal.of === 1 ? "goal.take-objective" : "goal.take-objectives");
    case "take-artifacts":
      return t("goal.take-artifacts", { count: goal.of });
    case "kill":
      if (goal.of === 1 && (goal.zombie === "abomination" || goal.zombie === "necromancer"))
        return t(`goal.slay.${goal.zombie}`);
      return t("goal.kill", { zombies: zombieNoun(goal.zombie ?? "", goal.of) });
    case "reach-level":
      return t("goal.reach-level", { level: c.level(goal.level ?? "red") });
    case "gather": {
      const cards = Object.entries(goal.cards ?? {});
      return t("goal.gather", { cards: allOf(cards.map(([id, copies]) => cardNoun(id, copies))) });
    }
    case "shelter":
    case "corner-spawns":
    case "burn": {
      const order = t(`goal.${goal.goal}`, { zones: listed(labels, "disjunction") });
      return goal.every_spawn ? t("goal.every-spawn", { order }) : order;
    }
  }
}

/** A word or two, for the top bar. */
export function goalName({ goal, zombie, level }: GoalView): string {
  if (goal === "kill") return content().zombie(zombie ?? "").name;
  return t(`short.${goal}`, { level: content().level(level ?? "red") });
}

export function specialRuleWords(special: SpecialRuleView): string {
  const c = content();
  const kinds = special.zombies ?? [];
  const zombies = kinds.map((kind) => c.zombie(kind).name);
  const cards = special.cards?.map((card) => c.card(card).name) ?? [];
  const objective = t(`objective.${special.color ?? "any"}`);
  switch (special.rule) {
    case "set-aside":
      return t("rule.set-aside", { things: listed([...zombies, ...cards]) });
    case "read-as":
      return t("rule.read-as", { printed: zombies[0], meant: zombies[1] });
    case "no-deaths":
      return t("rule.no-deaths");
    case "objective-summons":
      if (kinds.length === 1) {
        return t("rule.objective-summons-one", { objective, zombie: zombieNoun(kinds[0] ?? "") });
      }
      if (kinds.length === 2) {
        const [first, second] = kinds.map((kind) => zombieNoun(kind));
        return t("rule.objective-summons-or", { objective, first, second });
      }
      return t("rule.objective-summons", { objective, zombies: zombies.join(", ") });
    case "objective-spawns":
      return t("rule.objective-spawns", { objective });
    case "objective-gives": {
      const gifts = special.cards?.map((card) => cardNoun(card)) ?? [];
      return gifts.length > 0
        ? t("rule.objective-gives", { objective, cards: allOf(gifts, "disjunction") })
        : t("rule.objective-gives-artifact", { objective });
    }
  }
}
