/** A draft under another rule set: the same map, with what that box lacks replaced or dropped. */

import type { Goal, Look, OwnSurvivor, SpecialRule, Vocabulary } from "../../../protocol/types";
import type { Draft } from "../../draft";
import { freeId } from "../../survivors/ids";
import { placed, unless } from "../fields/put";
import { renumbered } from "../goals/stages";
import { counterparts, skillCounterparts } from "./counterparts";

export type Thing = "card" | "zombie" | "skill" | "goal" | "rule" | "key";

/** With no `to`, it was dropped. */
export interface Change {
  thing: Thing;
  from: string;
  to?: string;
}

const ONE_BOX_ONLY = ["dark", "companions", "modes", "deck", "hour"] as const;

const distinct = (ids: string[]): string[] => [...new Set(ids)];

function mapped<From, To>(
  table: Record<string, From> = {},
  change: (value: From) => To | undefined,
) {
  return Object.fromEntries(
    Object.entries(table).flatMap(([key, value]) => {
      const kept = unless(change(value));
      return kept === undefined ? [] : [[key, kept as To]];
    }),
  );
}

/** Leaves out each key that the change empties. */
const amended = <Whole>(whole: Whole, change: Partial<Whole>): Whole =>
  Object.entries(change).reduce((so, [key, value]) => placed(so, [key], unless(value)), whole);

class Conversion {
  readonly changes: Change[] = [];
  private readonly to: Vocabulary;

  constructor(to: Vocabulary) {
    this.to = to;
  }

  private note(thing: Thing, from: string, to?: string): [] {
    const known = this.changes.some((c) => c.thing === thing && c.from === from && c.to === to);
    if (!known) this.changes.push({ thing, from, to });
    return [];
  }

  /** Each as it is, or its counterpart, or else nothing. */
  private ids(thing: "card" | "zombie" | "skill", among: readonly string[], ids: string[] = []) {
    return ids.flatMap((id) => {
      if (among.includes(id)) return [id];
      const others = thing === "skill" ? skillCounterparts(id) : counterparts(thing, id);
      const other = others.find((each) => among.includes(each));
      this.note(thing, id, other);
      return other ? [other] : [];
    });
  }

  private kinds = (ids?: string[]) =>
    distinct(this.ids("zombie", Object.keys(this.to.zombies), ids));

  private counts(table: Record<string, number>, convert: (ids: string[]) => string[]) {
    const counts: Record<string, number> = {};
    for (const [id, count] of Object.entries(table)) {
      for (const other of convert([id])) counts[other] = (counts[other] ?? 0) + count;
    }
    return counts;
  }

  private goal(goal: Goal): Goal | undefined {
    if (!this.to.goals.includes(goal.goal)) return;
    if (goal.goal === "kill") {
      const [zombie] = this.ids("zombie", this.to.families, [goal.zombie]);
      return zombie ? { ...goal, zombie } : undefined;
    }
    if (goal.goal === "gather") {
      const cards = this.counts(goal.cards, (ids) => this.ids("card", this.to.cards.gather, ids));
      return unless(cards) && { ...goal, cards };
    }
    return goal;
  }

  private rule(rule: SpecialRule): SpecialRule | undefined {
    const { special, cards, read_as } = this.to;
    if (!special.includes(rule.rule)) return;
    switch (rule.rule) {
      case "set-aside": {
        const zombies = this.kinds(rule.zombies);
        const aside = distinct(this.ids("card", cards.set_aside, rule.cards));
        return unless([...zombies, ...aside]) && amended(rule, { zombies, cards: aside });
      }
      case "read-as": {
        const [zombie, means] = this.ids("zombie", read_as, [rule.zombie, rule.means]);
        return zombie && means && zombie !== means ? { ...rule, zombie, means } : undefined;
      }
      case "objective-summons": {
        const zombies = this.kinds(rule.zombies);
        return unless(zombies) && { ...rule, zombies };
      }
      case "objective-gives": {
        if (!rule.card) return rule;
        const [card] = this.ids("card", cards.gives, [rule.card]);
        return card ? { ...rule, card } : undefined;
      }
      default:
        return rule;
    }
  }

  private survivor(survivor: OwnSurvivor): OwnSurvivor {
    const { skills, cards } = this.to;
    const level = (ids: string[]) => distinct(this.ids("skill", skills, ids));
    const { blue, yellow, orange, red } = survivor.skills;
    return amended(survivor, {
      skills: { blue: level(blue), yellow: level(yellow), orange: level(orange), red: level(red) },
      prefers: distinct(this.ids("card", cards.prefers, survivor.prefers)),
      body: survivor.body && cards.body.length === 0 ? this.note("key", "body") : survivor.body,
    });
  }

  private survivors(survivors: Draft["survivors"] = {}): Draft["survivors"] {
    const { taken_ids } = this.to;
    const taken = [...taken_ids, ...Object.keys(survivors)];
    return Object.fromEntries(
      Object.entries(survivors).map(([id, survivor]) => [
        taken_ids.includes(id) ? freeId({ en: id }, taken, this.to.limits.id) : id,
        this.survivor(survivor),
      ]),
    );
  }

  /** What lies on the map. */
  private pieces(draft: Draft): Partial<Draft> {
    const { cards, zombies, room_looks, street_looks } = this.to;
    const looks = [...room_looks, ...street_looks];
    const horde = (counts: Record<string, number>) => {
      const wanted = Object.entries(this.counts(counts, this.kinds));
      return Object.fromEntries(wanted.map(([kind, n]) => [kind, Math.min(n, zombies[kind] ?? n)]));
    };
    return {
      looks: mapped(draft.looks, (look) =>
        ([look, ...counterparts("look", look)] as Look[]).find((each) => looks.includes(each)),
      ),
      loot: mapped(draft.loot, (pile) => this.ids("card", cards.loot, pile)),
      zombies: mapped(draft.zombies, horde),
    };
  }

  draft(draft: Draft, rules: string): Draft {
    const { keys, limits } = this.to;
    const lacking = [...ONE_BOX_ONLY.filter((key) => !keys.includes(key)), "next" as const];
    for (const key of lacking) if (unless(draft[key]) !== undefined) this.note("key", key);
    const { goals = [], special = [], team } = draft;
    const kept = goals.flatMap((goal) => this.goal(goal) ?? this.note("goal", goal.goal));
    return amended(draft, {
      ...Object.fromEntries(lacking.map((key) => [key, undefined])),
      ...this.pieces(draft),
      rules,
      team: mapped({ ...team }, (size) => Math.min(size, limits.team)),
      one_box: this.kinds(draft.one_box),
      goals: kept.length < goals.length ? renumbered(kept) : kept,
      special: special.flatMap((rule) => this.rule(rule) ?? this.note("rule", rule.rule)),
      survivors: this.survivors(draft.survivors),
    });
  }
}

export function converted(draft: Draft, rules: string, vocabulary: Vocabulary) {
  const conversion = new Conversion(vocabulary);
  return { draft: conversion.draft(draft, rules), changes: conversion.changes };
}
