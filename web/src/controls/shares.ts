import type { AskShare, Share } from "../protocol/types";

export type Split = Share["hits"];

export function hitsOn(split: Split, who: string, source: string): number {
  return split[who]?.[source] ?? 0;
}

export function unassigned(ask: AskShare, split: Split, source: string): number {
  return ask.among.reduce((left, who) => left - hitsOn(split, who, source), ask.hits[source] ?? 0);
}

export function adjusted(split: Split, who: string, source: string, by: number): Split {
  const { [who]: before, ...others } = split;
  const after = Object.entries({ ...before, [source]: hitsOn(split, who, source) + by }).filter(
    ([, count]) => count > 0,
  );
  return after.length ? { ...others, [who]: Object.fromEntries(after) } : others;
}

/** One more hit for `who`: one not given out yet, else one from whoever else has the most. */
export function withOneMore(
  ask: AskShare,
  split: Split,
  who: string,
  source: string,
): Split | undefined {
  const more = adjusted(split, who, source, 1);
  if (unassigned(ask, split, source) > 0) return more;
  const [relieved] = ask.among
    .filter((other) => other !== who && hitsOn(split, other, source) > 0)
    .sort((one, other) => hitsOn(split, other, source) - hitsOn(split, one, source));
  return relieved === undefined ? undefined : adjusted(more, relieved, source, -1);
}
