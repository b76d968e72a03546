import i18next from "i18next";
import { content } from "../i18n/content";
import type { GoalView, SpecialRuleView, View } from "../protocol/types";
import { listed, zoneNumber } from "../table/words";

const t = i18next.getFixedT(null, "goals");

export function goalWords(goal: GoalView, view: Pick<View, "board">): string {
  const c = content();
  const numbers = goal.zones?.map((zone) => zoneNumber(view, zone)) ?? [];
  switch (goal.goal) {
    case "exit":
      return t("goal.exit");
    case "escort":
      return t("goal.escort");
    case "hold-out":
      return t("goal.hold-out", { count: goal.of });
    case "take-objectives":
      return numbers.length > 0
        ? t("goal.take-objectives-in", { count: numbers.length, zones: listed(numbers) })
        : t("goal.take-objectives");
    case "take-artifacts":
      return t("goal.take-artifacts", { count: goal.of });
    case "kill":
      if (goal.of === 1 && (goal.zombie === "abomination" || goal.zombie === "necromancer"))
        return t(`goal.slay.${goal.zombie}`);
      return t("goal.kill", { zombies: c.zombies(goal.zombie ?? "", goal.of) });
    case "reach-level":
      return t("goal.reach-level", { level: c.level(goal.level ?? "red") });
    case "gather": {
      const cards = Object.entries(goal.cards ?? {});
      return t("goal.gather", {
        cards: listed(
          cards.map(([card, copies]) =>
            copies > 1 ? t("copies", { card: c.card(card).name, copies }) : c.card(card).name,
          ),
        ),
      });
    }
    case "shelter":
    case "corner-spawns":
    case "burn": {
      const zones = listed(numbers, "disjunction");
      const pit = goal.zones?.every((zone) => view.board.zones[zone]?.look === "hellhole");
      return t(`goal.${goal.goal}`, { zones: pit ? t("hellhole", { zones }) : zones });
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
      if (zombies.length === 2)
        return t("rule.objective-summons-or", { objective, first: zombies[0], second: zombies[1] });
      return t("rule.objective-summons", { objective, zombies: zombies.join(", ") });
    case "objective-spawns":
      return t("rule.objective-spawns", { objective });
    case "objective-gives":
      return cards.length > 0
        ? t("rule.objective-gives", { objective, cards: listed(cards, "disjunction") })
        : t("rule.objective-gives-artifact", { objective });
  }
}
