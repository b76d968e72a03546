/** What Survivors do with cards and skills. Some have a verb of their own in the catalogue. */

import i18next from "i18next";
import { content } from "../i18n/content";
import { allOf, cardNoun, cardsNoun } from "../i18n/nouns";
import type { Attacked, Box, CardUsed, Found, Kept, SkillUsed, Traded } from "../protocol/types";
import { named } from "./names";

const t = i18next.getFixedT(null, "chronicle");

/** The group's sentence for the first of the ids that has one, or else its sentence for any. */
function fitting(group: string, ids: (string | undefined)[], values: object): string {
  const keys = [...ids, "any"].flatMap((id) => (id ? [`${group}.${id}`] : []));
  return (t as (keys: string[], values: object) => string)(keys, values);
}

export function attackWords({ kind, card, dual }: Attacked, zone: number): string {
  return dual
    ? t(`attacked-twofold.${kind}`, { zone, card: cardNoun(card, 2) })
    : t(`attacked.${kind}`, { zone, card: cardNoun(card) });
}

export function findWords({ card }: Found): string {
  return fitting("found", [card], { card: cardNoun(card) });
}

export function keepWords({ card, slot }: Kept, box: Box): string {
  const place = box.slots[slot] ?? "backpack";
  const worn = place === "body" && box.equipment[card]?.type === "armor";
  return t(`kept.${worn ? "worn" : place}`, { card: cardNoun(card) });
}

export function tradeWords({ partner, given, taken }: Traded): string {
  const how = given.length ? (taken.length ? "both" : "gave") : taken.length ? "took" : "neither";
  const values = { other: named(partner), given: cardsNoun(given), taken: cardsNoun(taken) };
  return t(`traded.${how}`, values);
}

export function cardUseWords({ who, card, on = who }: CardUsed, zone: number, box: Box): string {
  const values = { zone, card: cardNoun(card), other: named(on) };
  const group = on === who ? "card-used" : "card-used-on";
  return fitting(group, [card, box.equipment[card]?.type], values);
}

export function skillUseWords({ skill, at, on = [] }: SkillUsed, zone: number): string {
  const values = { zone, skill: content().source(skill), other: allOf(on.map(named)) };
  const group = on.length ? "skill-used-on" : at ? "skill-used-at" : "skill-used";
  return fitting(group, [skill], values);
}
