/**
 * How a line marks Survivors, so that each gets their colour. `<who/>` is the one who acts.
 * Any other is spelled out, in the form that the sentence needs: `<boris>Борису</boris>`.
 */

import { type Noun, survivorNoun } from "../i18n/nouns";

export const named =
  (id: string): Noun =>
  (form) =>
    `<${id}>${survivorNoun(id)(form)}</${id}>`;

export interface Piece {
  text: string;
  survivor?: string;
}

export function piecesOf(text: string, actor: Piece): Piece[] {
  return text.split(/(<who\/>|<[\w-]+>[^<]*<\/[\w-]+>)/).map((part) => {
    if (part === "<who/>") return actor;
    const [, survivor, name] = /^<([\w-]+)>([^<]*)</.exec(part) ?? [];
    return { text: name ?? part, survivor };
  });
}
