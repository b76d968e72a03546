import i18next from "i18next";
import { content } from "../i18n/content";
import type { Flight, Level, Motive, View } from "../protocol/types";
import { listed, zoneNumber } from "../table/words";
import type { Group, Toll } from "./groups";

const t = i18next.getFixedT(null, "advice");
type Board = Pick<View, "board">;

/** What is not certain is never rounded to certainty. */
export function percent(chance: number, digits = 0): string {
  const format = new Intl.NumberFormat(i18next.language, {
    style: "percent",
    maximumFractionDigits: digits,
  }).format;
  const least = 10 ** -(digits + 2);
  if (chance > 1e-12 && chance < least) return `<${format(least)}`;
  if (chance < 1 - 1e-12 && chance > 1 - least) return `>${format(1 - least)}`;
  return format(Math.max(chance, 0));
}

const names = (who: readonly string[]) => listed(who.map((id) => content().survivor(id).name));

/** A crowd goes by its first name. */
const crowd = (who: readonly string[]) =>
  who.length > 3
    ? t("and-others", { name: names(who.slice(0, 1)), others: who.length - 1 })
    : names(who);

function zones(ids: readonly string[], view: Board, type?: Intl.ListFormatType) {
  const numbers = ids.map((zone) => zoneNumber(view, zone));
  return { count: ids.length, zones: listed(numbers, type) };
}

/** A kind's own comes before its Zone's. */
export function motiveFor(
  motives: readonly Motive[] | undefined,
  origin: string,
  kind: string,
): Motive | undefined {
  const here = motives?.filter((motive) => motive.origin === origin);
  return here?.find((motive) => motive.kind === kind) ?? here?.find((motive) => !motive.kind);
}

function causeWords({ cause, goals, who = [], noise }: Motive, view: Board): string {
  if (goals.length === 0) return t("motive.none");
  const where = zones(goals, view);
  const some = goals.length > 1 ? "several" : "one";
  switch (cause) {
    case "sight":
      return noise
        ? t("motive.loudest-seen", { names: crowd(who), noise })
        : t("motive.sight", { names: crowd(who) });
    case "noise":
      return t(`motive.noise.${some}`, { zones: where.zones, noise });
    case "exit":
      return t(`motive.exit.${some}`, { zones: where.zones });
    case "prey":
      return t("motive.prey", { names: names(who) });
  }
}

/** Why a group goes where it goes, in a sentence or two. */
export function motiveWords(motive: Motive, view: Board): string {
  return [causeWords(motive, view), ...(motive.split ? [t("motive.split")] : [])].join(" ");
}

export function wayWords({ motive, ways, onward, open }: Group, view: Board): string {
  if (ways.length === 0) {
    return t(motive.goals.every((goal) => goal !== motive.origin) ? "way.shut-in" : "way.stays");
  }
  const how = ways.length === 1 ? "to" : open === "choice" ? "fork" : "split";
  const first = zones(ways, view, how === "fork" ? "disjunction" : "conjunction").zones;
  const way = t(`way.${how}`, { zones: first });
  return onward.length > 0 ? t("way.onward", { way, zones: zones(onward, view).zones }) : way;
}

export function tollWords({ zone, wounds, unsure, doomed }: Toll, view: Board): string {
  const taken = t(wounds === 0 ? "toll.harmless" : unsure ? "toll.at-most" : "toll.wounds", {
    count: wounds,
    zone: zoneNumber(view, zone),
  });
  if (doomed.length === 0) return taken;
  return `${taken} ${t(unsure ? "toll.may-die" : "toll.dies", { names: names(doomed) })}`;
}

export function flightWords({ zone, route, shut, escapes }: Flight, view: Board): string {
  const exit = zoneNumber(view, route.at(-1) ?? zone);
  if (escapes) return t("flight.escapes", { zone: exit });
  return t(shut ? "flight.shut" : "flight.away", { zone: exit, count: route.length });
}

export function dangerWords(level: Level): string {
  return t("danger.sure", { level: content().level(level) });
}
