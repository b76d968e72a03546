/**
 * Names that a sentence bends to fit. The catalogue asks for the form it needs, as in
 * "лечит {{other, accusative}}" or "finds {{card, indefinite}}", and is given a Noun.
 */

import i18next from "i18next";
import type { CardId, Horde, SurvivorId, ZombieKind } from "../protocol/types";
import { ownSurvivor } from "./cast";
import { content } from "./content";
import { declined } from "./declension";

const FORMS = [
  "nominative",
  "genitive",
  "dative",
  "accusative",
  "instrumental",
  "definite",
  "indefinite",
] as const;

export type Form = (typeof FORMS)[number];
export type Noun = (form: Form) => string;

export function addFormats(): void {
  const { formatter } = i18next.services;
  for (const form of FORMS) formatter?.add(form, (noun: Noun) => noun(form));
  formatter?.add("lowercase", (text: string) => text.toLowerCase());
}

function noun(key: string, values?: object): Noun {
  // Ids arrive at run time, so a test against the server's catalog stands in for the types.
  const translate = i18next.t as (key: string, options: object) => string;
  return (form) => translate(`${key}.${form}`, { ns: "forms", ...values });
}

export function allOf(nouns: Noun[], type: Intl.ListFormatType = "conjunction"): Noun {
  return (form) =>
    new Intl.ListFormat(i18next.language, { type }).format(nouns.map((each) => each(form)));
}

export function survivorNoun(id: SurvivorId): Noun {
  if (!ownSurvivor(id)) return noun(`survivor.${id}`);
  const { name, gender } = content().survivor(id);
  return (form) => declined(name, gender, form);
}

export function cardNoun(id: CardId, copies = 1): Noun {
  if (copies === 2) return noun(`pair.${id}`);
  const one = noun(`card.${id}`);
  return copies === 1 ? one : (form) => `${one(form)} ×${copies}`;
}

/** Copies of one card are named together. */
export function cardsNoun(ids: readonly CardId[]): Noun {
  const copies = (id: CardId) => ids.filter((each) => each === id).length;
  return allOf([...new Set(ids)].map((id) => cardNoun(id, copies(id))));
}

/** A Zombie with a name of its own is one of a kind, and has no plural. */
export const hasPlural = (kind: ZombieKind): boolean =>
  i18next.exists(`counted.${kind}`, { ns: "content", count: 2 });

export function zombieNoun(kind: ZombieKind, count = 1): Noun {
  return count > 1 && hasPlural(kind) ? noun(`horde.${kind}`, { count }) : noun(`zombie.${kind}`);
}

/** Every Zombie of the kind, uncounted. */
export const kindNoun = (kind: ZombieKind): Noun =>
  hasPlural(kind) ? noun(`kind.${kind}`) : zombieNoun(kind);

export const hordeNoun = (horde: Horde): Noun =>
  allOf(Object.entries(horde).map(([kind, count]) => zombieNoun(kind, count)));
