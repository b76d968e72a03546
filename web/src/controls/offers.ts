import type { Answer, Box, Offer, Prompt } from "../protocol/types";

export type AnswerOf<Tag extends Answer["do"]> = Extract<Answer, { do: Tag }>;
export type OfferOf<Tag extends Answer["do"]> = Offer & { answer: AnswerOf<Tag> };

/** The offers of one kind, the more suggested first. */
export function offersOf<Tag extends Answer["do"]>(
  prompt: Prompt | undefined,
  tag: Tag,
): OfferOf<Tag>[] {
  return prompt?.offers.filter((offer): offer is OfferOf<Tag> => offer.answer.do === tag) ?? [];
}

/** Using this card switches it on or off. */
export function isSwitch(box: Box, card: string): boolean {
  return Boolean(box.equipment[card]?.traits?.includes("flashlight"));
}

export function isSuggested(offer: Offer | undefined, prompt: Prompt | undefined): boolean {
  return offer !== undefined && offer === prompt?.offers[0];
}
