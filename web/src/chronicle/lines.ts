import i18next from "i18next";
import { motiveFor, motiveWords } from "../advice/words";
import type { IconName } from "../art";
import { goalWords } from "../goals/words";
import { content } from "../i18n/content";
import { cardNoun, hasPlural, hordeNoun, kindNoun, zombieNoun } from "../i18n/nouns";
import type {
  Box,
  Die,
  Event,
  Horde,
  March,
  Motive,
  Rolled,
  View,
  ZombiesMoved,
} from "../protocol/types";
import { total, zoneNumber } from "../table/words";
import {
  attackWords,
  cardUseWords,
  findWords,
  keepWords,
  skillUseWords,
  tradeWords,
} from "./deeds";
import { named, verbatim } from "./names";

export type Emblem =
  { sign: IconName | "search" | "gear" | "rise" } | { card: string } | { zombie: string };

/** One sentence of the chronicle. Its text marks Survivors as names.ts says. */
export interface Line {
  text: string;
  /** A `detail` belongs to the line before it. Without a style it is an ordinary line. */
  style?: "round" | "phase" | "detail" | "grave" | "glad";
  emblem?: Emblem;
  /** What caused it, in a sentence of its own. */
  why?: string;
  who?: string;
  zone?: string;
  dice?: Die[];
  allOut?: boolean;
}

/** What does not change during a game, which is all that wording needs. */
export interface Setting {
  board: View["board"];
  goals: View["goals"];
  box: Box;
}

const t = i18next.getFixedT(null, "chronicle");

/** False for events that the next line says again, or that pass unnoticed at a real table. */
export function isNews(event: Event): boolean {
  if (event.event === "phase-began") return event.phase !== "players" && event.phase !== "end";
  if (event.event === "zombie-card-drawn") return event.effect !== "spawn";
  return event.event !== "turn-ended";
}

/** The number that a verb agrees with. A list of several kinds is plural, whatever its sum. */
function agreeing(horde: Horde): number {
  return Object.keys(horde).length > 1 ? 2 : total(horde);
}

/** One line for all that go the same way, and why they do. */
function marchLines({ marches, motives, pushed }: ZombiesMoved, setting: Setting): Line[] {
  const how = pushed ? "pushed" : "walked";
  const routes = new Map<string, March & { horde: Horde }>();
  for (const march of marches) {
    const key = `${march.origin} ${march.to}`;
    const route = routes.get(key) ?? { ...march, horde: {} };
    route.horde[march.kind] = (route.horde[march.kind] ?? 0) + march.count;
    routes.set(key, route);
  }
  const lines = [...routes.values()].map(
    ({ origin, to, kind, horde }): Line => ({
      text: t(`zombies-moved.${how}`, {
        zombies: hordeNoun(horde),
        count: agreeing(horde),
        origin: zoneNumber(setting, origin),
        zone: zoneNumber(setting, to),
      }),
      emblem: { zombie: kind },
      zone: to,
      why: whyWords(motiveFor(motives, origin, kind), setting),
    }),
  );
  const count = marches.reduce((sum, { added }) => sum + added, 0);
  return count ? [...lines, { text: t("zombies-moved.added", { count }), style: "detail" }] : lines;
}

const whyWords = (motive: Motive | undefined, setting: Setting) =>
  motive && motiveWords(motive, setting);

const hits = ({ dice }: Rolled) => dice.some(({ success }) => success);
const isAllOut = (event: Event): event is Rolled => event.event === "rolled" && !!event.all_out;

/** `beside` holds all that the same input led to. */
export function linesOf(event: Event, setting: Setting, beside: readonly Event[] = []): Line[] {
  return draft(event, setting, beside).map((line) => ({
    ...line,
    text: line.text.charAt(0).toUpperCase() + line.text.slice(1),
  }));
}

/** What one input led to. */
export function passageOf(events: readonly Event[], setting: Setting): Line[] {
  return events.filter(isNews).flatMap((event) => linesOf(event, setting, events));
}

function draft(event: Event, setting: Setting, beside: readonly Event[]): Line[] {
  const c = content();
  const place = placeOf(event);
  const zone = zoneNumber(setting, place);
  const who = "who" in event ? event.who : undefined;
  const card = "card" in event && typeof event.card === "string" ? cardNoun(event.card) : "";
  const skill = "skill" in event ? c.source(event.skill) : "";
  const level = "level" in event ? c.level(event.level) : "";
  const line = (text: string, emblem?: Emblem, more?: Partial<Line>): Line[] => [
    { text, emblem, who, zone: place, ...more },
  ];
  const detail = (text: string, more?: Partial<Line>) =>
    line(text, undefined, { style: "detail", ...more });
  const grave = { style: "grave" } as const;
  const glad = { style: "glad" } as const;

  switch (event.event) {
    case "rewound":
      return [{ text: t("rewound", { round: event.round }), style: "round" }];
    case "round-began":
      return [{ text: t("round-began", { round: event.round }), style: "round" }];
    case "phase-began":
      return [{ text: t(`phase-began.${event.phase}`), style: "phase" }];
    case "extra-turn":
      return line(t("extra-turn", { skill: c.source(event.source) }), { sign: "rise" });
    case "turn-ended":
      return detail(t("turn-ended"));
    case "reshuffled":
      return detail(t(`reshuffled.${event.deck}`));
    case "goal-met": {
      const goal = setting.goals[event.goal];
      return line(
        t("goal-met", { goal: goal && verbatim(goalWords(goal, setting)) }),
        { sign: "start" },
        glad,
      );
    }
    case "game-ended":
      return event.result === "won"
        ? line(t(`game-ended.${event.cause}`), { sign: "start" }, glad)
        : line(t(`game-ended.${event.cause}`), { sign: "death" }, grave);
    case "moved":
      return line(t("moved", { zone }), { sign: "move" });
    case "noise-made":
      return event.deliberate
        ? line(t("noise-made.deliberate", { zone }), { sign: "noise" })
        : detail(t("noise-made.incidental", { zone }), { emblem: { sign: "noise" } });
    case "attacked":
      return line(attackWords(event, zone), { card: event.card });
    case "rolled": {
      const { reroll, extra, all_out, purpose, needs, dice } = event;
      const allOut = beside.filter(isAllOut);
      if (all_out) {
        const second = allOut.indexOf(event) > 0;
        return detail(t(second ? "rolled.all-out-second" : "rolled.all-out"), {
          dice,
          allOut: true,
        });
      }
      if (reroll) return detail(t("rolled.again", { source: c.source(reroll) }), { dice });
      if (extra) return detail(t("rolled.extra"), { dice });
      const missed = purpose === "attack" && !hits(event) && !allOut.some(hits);
      const text = t(missed ? "rolled.missed" : `rolled.${purpose}`, { needs, count: dice.length });
      return purpose === "attack"
        ? detail(text, { dice })
        : line(text, { sign: purpose }, { dice });
    }
    case "killed":
      return line(t("killed", { zombies: hordeNoun(event.zombies) }), { sign: "attack" });
    case "door-opened":
    case "door-held":
    case "door-closed":
      return line(t(event.event, { zone }), {
        sign: event.event === "door-opened" ? "door" : "lock",
      });
    case "searched":
      return line(t("searched", { zone }), { sign: "search" });
    case "found":
      return line(findWords(event), { card: event.card });
    case "discarded":
    case "reloaded":
      return line(t(event.event, { card }), { card: event.card });
    case "kept":
      return detail(keepWords(event, setting.box));
    case "reorganized":
      return line(t("reorganized"), { sign: "gear" });
    case "traded":
      return line(tradeWords(event), { sign: "gear" });
    case "card-used":
      return line(cardUseWords(event, zone, setting.box), { card: event.card });
    case "skill-used":
      return line(skillUseWords(event, zone), { sign: "rise" });
    case "skill-learned":
      return line(t(event.event, { skill }), { sign: "rise" });
    case "fire-burned":
      return [
        ...line(t("fire-burned", { zone }), { sign: "fire" }),
        ...(event.absorbed_by
          ? detail(t("fire-absorbed", { zombie: zombieNoun(event.absorbed_by) }))
          : []),
      ];
    case "broke":
      return line(t("broke", { card }), { sign: "broken" }, grave);
    case "switched":
      return line(t(event.lit ? "switched.on" : "switched.off", { card }), { card: event.card });
    case "escorted":
      return line(t("escorted", { other: named(event.companion) }), { sign: "escort" });
    case "keep-rolled": {
      const { kept, dice } = event;
      const text = t(kept ? "keep-rolled.kept" : "keep-rolled.lost", { card });
      return line(text, { card: event.card }, { dice, ...(kept ? {} : grave) });
    }
    case "night-changed":
      return [
        { text: t(event.night ? "night-changed.dusk" : "night-changed.dawn"), style: "phase" },
      ];
    case "objective-taken":
      return line(t(`objective-taken.${event.color}`), { sign: "objective" }, glad);
    case "escaped":
      return line(t("escaped"), { sign: "exit" }, glad);
    case "xp-gained":
      return detail(t("xp-gained", { count: event.xp }));
    case "level-reached":
      return line(t("level-reached", { level }), { sign: "rise" }, glad);
    case "danger-changed":
      return line(t("danger-changed", { level }), { sign: "death" }, grave);
    case "friendly-fire":
      return line(
        t("friendly-fire", { zone, shooter: named(event.who), count: event.misses }),
        { sign: "wound" },
        grave,
      );
    case "hits-ignored":
      return line(t("hits-ignored", { skill, count: event.hits }), { sign: "armor" });
    case "wounded":
      return line(t("wounded", { count: event.wounds }), { sign: "wound" }, grave);
    case "healed":
      return line(t("healed", { count: event.wounds }), { sign: "rise" });
    case "died":
      return line(t("died", { zone }), { sign: "death" }, grave);
    case "zombies-attacked": {
      const zombies = hordeNoun(event.zombies);
      return line(
        t("zombies-attacked", { zone, zombies, count: agreeing(event.zombies) }),
        { sign: "wound" },
        grave,
      );
    }
    case "zombies-moved":
      return marchLines(event, setting);
    case "zombie-card-drawn":
      return line(t(`zombie-card-drawn.${event.effect}`, { zone }), { sign: "spawn" });
    case "spawned": {
      const { kind, count } = event;
      return line(t("spawned", { zone, count, zombies: zombieNoun(kind, count) }), {
        zombie: kind,
      });
    }
    case "extra-activation": {
      const { kind, cause } = event;
      const selfEvident = cause === "rush" || cause === "shortage";
      const why = selfEvident ? undefined : t(`extra-activation.cause.${cause}`);
      const values = { zombies: kindNoun(kind), count: hasPlural(kind) ? 2 : 1 };
      const text = t(`extra-activation.${selfEvident ? cause : "again"}`, values);
      return line(text, { zombie: kind }, { ...grave, why });
    }
    case "spawn-changed":
      return line(t(`spawn-changed.${event.change}`, { zone }), { sign: "spawn" });
    case "zombie-fled":
      return line(
        t(`zombie-fled.${event.how}`, { zone, zombie: zombieNoun(event.kind) }),
        { zombie: event.kind },
        grave,
      );
  }
}

function placeOf(event: Event): string | undefined {
  if ("zone" in event) return event.zone;
  if ("at" in event) return event.at;
  if ("to" in event) return event.to;
  return "path" in event ? event.path.at(-1) : undefined;
}
