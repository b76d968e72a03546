/** A fault in the reader's language, for someone who sees a map. */

import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { pickWords } from "../../i18n";
import { content } from "../../i18n/content";
import type { Fault } from "../../protocol/types";
import { currentDraft, type Draft } from "../draft";
import { isEmptyLevel } from "./repeats";

const ns = "workshop-checker";

// Ids arrive at run time, so a test of every fault's id stands in for the types.
function say(key: string, replace: object = {}): string {
  return (i18next.t as (key: string, options: object) => string)(key, { ns, replace });
}

function listed(items: string[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat(i18next.language, { type }).format(items);
}

function survivorName(id: string, { survivors = {} }: Draft): string {
  const own = Object.entries(survivors).find(([who]) => who === id)?.[1];
  return pickWords(own?.name ?? {}) || id;
}

const zombieName = (kind: string) => content().zombie(kind).name;

/** How each parameter is put into words. The rest stand as they are. */
const NAMES: Record<string, (value: string) => string> = {
  what: (what) => say(`what.${what.endsWith(" quest") ? "quest" : what}`),
  expected: (type) => say(`type.${type}`),
  found: (type) => say(`type.${type}`),
  zombie: zombieName,
  zombies: (kinds) =>
    listed(kinds.replaceAll("'", "").split(" or ").map(zombieName), "disjunction"),
  card: (id) => content().card(id).name,
  skill: (id) => content().skill(id).name,
  color: (color) => content().color(color as "red"),
  level: (level) => content().level(level as "red"),
  door(id) {
    const [one, ...vault] = id.split("-");
    return say("door", { one, other: vault.join("-") });
  },
};

function keyOf(fault: Fault): string {
  const { id, path = [], line, zones = [], params = {} } = fault;
  if (id === "missing-key" && params.key === "start" && !line) return "case.noStart";
  if (id === "missing-key" && params.key === "zone" && !line) return "case.noZone";
  if (isEmptyLevel(fault)) return "case.noSkill";
  if (params.what === "zone" && !line) return "case.zoneGone";
  if (id === "unreachable" && path[0] === "objectives") return "case.walledObjective";
  if (id === "unreachable" && path[0] === "exit") return "case.walledExit";
  if (id === "no-such-objective" && zones.length > 0) return "case.bareZones";
  return `fault.${id}`;
}

export function faultText(fault: Fault, draft: Draft = currentDraft()): string {
  const { id, path = [], params = {}, zones = [] } = fault;
  const level = path[2] === "skills" && path[3] !== undefined && { level: path[3] };
  const named = Object.entries({ ...params, ...(id === "too-few" && level) }).map(
    ([key, value]) => [key, NAMES[key]?.(`${value}`) ?? value],
  );
  return say(keyOf(fault), {
    zones: listed(zones, "conjunction"),
    ...Object.fromEntries(named),
    ...(id === "portrait-twice" && { other: survivorName(`${params.other}`, draft) }),
  });
}

/** The key that a fault is about, which may be one that is missing. */
export function pathOf({ id, path = [], params = {} }: Fault): (string | number)[] {
  return id === "missing-key" ? [...path, `${params.key}`] : path;
}

/** Its line, if it is in a file; or else the part of the editor. */
export function faultPlace(fault: Fault, draft: Draft = currentDraft()): string {
  if (fault.line) return say("line", { line: fault.line });
  const [key, entry] = pathOf(fault);
  const numbered = key === "goals" ? "goal" : key === "special" && "rule";
  if (numbered && typeof entry === "number") return say(`place.${numbered}`, { number: entry + 1 });
  if (key === "survivors" && typeof entry === "string") return survivorName(entry, draft);
  return i18next.exists(`place.${key}`, { ns }) ? say(`place.${key}`) : "";
}

export function useFaultText(): (fault: Fault) => string {
  useTranslation();
  return (fault) => faultText(fault);
}
