/** Changes to a draft's own survivors, which keep their order and their ids distinct. */

import type { IdCard, OwnSurvivor, Vocabulary } from "../../protocol/types";
import type { Words } from "../forms/fields";
import { freeId } from "./ids";

export type Roster = Record<string, OwnSurvivor>;

function idFor(name: Words, others: string[], { taken_ids, limits }: Vocabulary): string {
  return freeId(name, [...taken_ids, ...others], limits.id);
}

export function freePortraits(roster: Roster, { portraits }: Vocabulary): string[] {
  const worn = Object.values(roster).map(({ portrait }) => portrait);
  return portraits.filter((portrait) => !worn.includes(portrait));
}

/** With the skills and habits of the `model` from the box, and that one's face if it is free. */
export function recruited(
  roster: Roster,
  name: Words,
  vocabulary: Vocabulary,
  model?: IdCard & { id: string },
): Roster {
  const free = freePortraits(roster, vocabulary);
  const { blue = [], yellow = ["extra-action"], orange = [], red = [] } = model?.skills ?? {};
  const recruit: OwnSurvivor = {
    name,
    portrait: free.find((portrait) => portrait === model?.id) ?? free[0] ?? "",
    skills: { blue, yellow, orange, red },
    ...(model?.also.body?.length ? { body: model.also.body } : {}),
    ...(model?.prefers?.length ? { prefers: model.prefers } : {}),
  };
  return { ...roster, [idFor(name, Object.keys(roster), vocabulary)]: recruit };
}

export function renamed(roster: Roster, who: string, name: Words, vocabulary: Vocabulary): Roster {
  const others = Object.keys(roster).filter((id) => id !== who);
  return Object.fromEntries(
    Object.entries(roster).map(([id, survivor]) =>
      id === who ? [idFor(name, others, vocabulary), { ...survivor, name }] : [id, survivor],
    ),
  );
}
