import i18next from "i18next";
import { content } from "../i18n/content";
import type { Intent, View } from "../protocol/types";
import { listed, zoneNumber } from "../table/words";

const t = i18next.getFixedT(null, "seats");

/** What a bot is up to, in a few words with no full stop. */
export function intentWords({ aim, zone }: Intent, view: Pick<View, "board">): string {
  const words = t(`aim.${aim}`);
  return zone === undefined ? words : t("aimAt", { aim: words, zone: zoneNumber(view, zone) });
}

export function teamWords(team: readonly string[]): string {
  return listed(team.map((who) => content().survivor(who).name));
}
