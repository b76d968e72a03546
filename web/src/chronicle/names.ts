/**
 * How a line marks Survivors, so that each gets their colour. `<who/>` is the one who acts. Any
 * other is marked with the form that the sentence needs: `<dative boris/>`.
 */

import { type Form, type Noun, survivorNoun } from "../i18n/nouns";

export const named =
  (id: string): Noun =>
  (form) =>
    `<${form} ${id}/>`;

/** Players' text, in which nothing is a mark. */
export const verbatim = (text: string): string => text.replaceAll("<", "<<");

export interface Piece {
  text: string;
  survivor?: string;
}

export function piecesOf(text: string, actor: Piece): Piece[] {
  return text.split(/(<<|<[^<>]+\/>)/).map((part) => {
    if (part === "<<") return { text: "<" };
    if (part === "<who/>") return actor;
    const [, form, survivor] = /^<(\w+) (.+)\/>$/.exec(part) ?? [];
    return survivor ? { text: survivorNoun(survivor)(form as Form), survivor } : { text: part };
  });
}
