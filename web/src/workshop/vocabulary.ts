import { use } from "react";
import type { Vocabularies, Vocabulary } from "../protocol/types";
import { useDraft } from "./draft";
import { rest, workshop } from "./requests";

let loading: Promise<Vocabularies> | undefined;

async function fetchUntilAnswered(): Promise<Vocabularies> {
  for (let failures = 0; ; failures++) {
    const outcome = await workshop.vocabulary();
    if (outcome.ok) return outcome.value;
    await rest(failures);
  }
}

/** By rule set. Suspends until they have come. */
export function useVocabularies(): Record<string, Vocabulary> {
  loading ??= fetchUntilAnswered();
  return use(loading).rules;
}

/** What a quest of the draft's rule set can be made of. */
export function useVocabulary(): Vocabulary {
  const rules = useDraft((draft) => draft.rules);
  const vocabulary = useVocabularies()[rules];
  if (!vocabulary) throw new Error(`The workshop has no rule set ${rules}`);
  return vocabulary;
}
