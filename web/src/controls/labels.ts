import i18next from "i18next";
import { dangerWords, percent } from "../advice/words";
import { content } from "../i18n/content";
import type { Answer, Equipment, Offer, View, Weapon } from "../protocol/types";
import { hordeWords, zoneNumber } from "../table/words";
import { gestureOf } from "./gesture";
import type { Step } from "./pointing";

const t = i18next.getFixedT(null, "controls");
const advise = i18next.getFixedT(null, "advice");

export function costWords({ cost = 0, free }: Pick<Offer, "cost" | "free">): string {
  if (cost > 0) return t("cost.actions", { count: cost });
  return free ? t("cost.paid-by", { source: content().source(free) }) : t("cost.free");
}

export function rangeWords({ min_range: near = 0, max_range: far = 0 }: Weapon): string {
  return near === far ? `${far}` : `${near}–${far}`;
}

/** The printed figures, for where a card is drawn too small to show them. */
export function weaponWords(
  equipment: Equipment | undefined,
  length: "figures" | "brief" = "figures",
): string {
  // A row has room for one kind of attack: the last, which reaches furthest.
  return Object.values(equipment?.attacks ?? {})
    .slice(length === "brief" ? -1 : 0)
    .map((weapon) =>
      t(length, {
        range: rangeWords(weapon),
        count: weapon.dice,
        accuracy: weapon.accuracy,
        damage: weapon.damage,
      }),
    )
    .join(" ");
}

export function eatWords(card: string): string {
  return t(card === "water" ? "held.drink" : "held.eat");
}

function deed({ target, offer: { answer } }: Step, view: View): string {
  const c = content();
  const zone = zoneNumber(view, answer.do === "open" ? answer.to : target.id);
  switch (target.kind) {
    case "zone":
      return t(answer.do === "move" ? "mark.move" : "mark.zone", { zone });
    case "zombies":
      return t("mark.attack", { zone, zombies: hordeWords(view.zombies[target.id] ?? {}) });
    case "door":
      if (answer.do === "skill") return t("mark.shut", { zone: zoneNumber(view, answer.at) });
      return answer.do === "open" && answer.card
        ? t("mark.door-with", { zone, card: c.card(answer.card).name })
        : t("mark.door", { zone });
    case "survivor":
      return t(answer.do === "activate" ? "mark.activate" : "mark.survivor", {
        who: c.survivor(target.id).name,
      });
    case "objective":
      return t("mark.objective");
    case "loot":
      return t("mark.loot", { card: c.card(target.id).name });
  }
}

/** What pointing there does, what it costs, and what may come of it. */
export function stepLabel(step: Step, view: View): string {
  const { cost, free, roll, chance, raises } = step.offer;
  const parts = [
    deed(step, view),
    (cost || free) && costWords(step.offer),
    chance && advise("odds.door", { needs: roll?.needs, chance: percent(chance) }),
    raises && dangerWords(raises),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Any of a Turn's answers, as a few words. */
export function answerWords(answer: Answer, view: View): string {
  const c = content();
  const { tool, targets = [] } = gestureOf(answer, view) ?? {};
  const aimed = targets.map((target) => deed({ target, offer: { answer }, last: true }, view));
  if (tool && answer.do !== "open") {
    const { name } = tool.kind === "companion" ? c.survivor(tool.id) : c[tool.kind](tool.id);
    return [name, ...(answer.do === "reload" ? [t("held.reload")] : aimed)].join(" · ");
  }
  switch (answer.do) {
    case "search":
    case "noise":
    case "arrange":
    case "end-turn":
      return t(`deed.${answer.do}`);
    case "escape":
      return t("escape");
    default:
      return aimed.join(" · ");
  }
}
