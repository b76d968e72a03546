import type { Attack, Box, Horde, Prompt } from "../protocol/types";
import { type OfferOf, offersOf } from "./offers";

export type AttackOffer = OfferOf<"attack">;

/** Names a way to attack, whatever it is aimed at. */
export function wayOf({ card, kind, dual, using, also_at }: Attack): string {
  return [card, kind, dual && "dual", using, also_at && "split"].filter(Boolean).join(" ");
}

export function attacksAt(prompt: Prompt | undefined, zone: string): AttackOffer[] {
  return offersOf(prompt, "attack").filter(({ answer }) => answer.at === zone);
}

/** One offer for each way to attack, in the order suggested. */
export function ways(offers: AttackOffer[]): AttackOffer[] {
  const names = offers.map(({ answer }) => wayOf(answer));
  return offers.filter(({ answer }, index) => names.indexOf(wayOf(answer)) === index);
}

export interface AttackChoice {
  way?: string;
  card?: string;
  alsoAt?: string;
}

/** The offer nearest to what the player chose: that way, else that card, else the suggestion. */
export function chosenAttack(offers: AttackOffer[], choice: AttackChoice): AttackOffer | undefined {
  const thatWay = offers.filter(({ answer }) => wayOf(answer) === choice.way);
  return (
    thatWay.find(({ answer }) => answer.also_at === choice.alsoAt) ??
    thatWay[0] ??
    offers.find(({ answer }) => answer.card === choice.card) ??
    offers[0]
  );
}

/** The kinds present, by their place in the Targeting Priority Order. */
export function hitOrder(horde: Horde, box: Box): string[] {
  const priority = (kind: string) => box.zombies[kind]?.priority ?? 0;
  return Object.keys(horde).sort((one, other) => priority(one) - priority(other));
}
