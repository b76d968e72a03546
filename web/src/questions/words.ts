import i18next from "i18next";
import { content } from "../i18n/content";
import type { Ask, View } from "../protocol/types";
import { zoneNumber } from "../table/words";

const t = i18next.getFixedT(null, "questions");

/** What the table waits for, in one line. */
export function askWords(ask: Ask, view: Pick<View, "board">): string {
  const c = content();
  switch (ask.ask) {
    case "turn-order":
      return t("waiting.turn-order", { skill: c.source(ask.source) });
    case "share":
      return t("waiting.share", { zone: zoneNumber(view, ask.zone) });
    case "zone":
      return t(`waiting.zone.${ask.why}`, {
        zombie: ask.kind && c.zombie(ask.kind).name,
        zone: zoneNumber(view, ask.origin),
      });
    default:
      return t(`waiting.${ask.ask}`, { who: c.survivor(ask.who).name });
  }
}
