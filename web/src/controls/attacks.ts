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
  const plain = offers.filter(({ answer }) => !answer.all_out);
  const names = plain.map(({ answer }) => wayOf(answer));
  return plain.filter(({ answer }, index) => names.indexOf(wayOf(answer)) === index);
}

export interface AttackChoice {
  way?: string;
  card?: string;
  alsoAt?: string;
  allOut?: boolean;
}

/** Keeps to those that pass each test in turn, skipping a test that none would pass. */
function narrowed(offers: AttackOffer[], ...tests: ((attack: Attack) => boolean)[]): AttackOffer[] {
  return tests.reduce((left, test) => {
    const passed = left.filter(({ answer }) => test(answer));
    return passed.length > 0 ? passed : left;
  }, offers);
}

/** The most suggested of the offers nearest to what the player chose. All-out is never assumed. */
export function chosenAttack(offers: AttackOffer[], choice: AttackChoice): AttackOffer | undefined {
  return narrowed(
    offers,
    (attack) => wayOf(attack) === choice.way,
    (attack) => attack.card === choice.card,
    (attack) => Boolean(attack.all_out) === Boolean(choice.allOut),
    (attack) => choice.alsoAt !== undefined && attack.also_at === choice.alsoAt,
  )[0];
}

/** The same attack made all-out, if that is on offer. */
export function allOutOf(offers: AttackOffer[], attack: Attack): AttackOffer | undefined {
  return offers.find(
    ({ answer }) =>
      answer.all_out && wayOf(answer) === wayOf(attack) && answer.also_at === attack.also_at,
  );
}

/** The kinds present, by their place in the Targeting Priority Order. */
export function hitOrder(horde: Horde, box: Box): string[] {
  const priority = (kind: string) => box.zombies[kind]?.priority ?? 0;
  return Object.keys(horde).sort((one, other) => priority(one) - priority(other));
}
