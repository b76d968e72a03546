import i18next from "i18next";
import { content } from "../i18n/content";
import type { Horde } from "../protocol/types";

export function listed(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string {
  return new Intl.ListFormat(i18next.language, { type }).format(items.map(String));
}

export function total(counts: Record<string, number> | undefined): number {
  return Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0);
}

export function hordeWords(horde: Horde): string {
  return listed(Object.entries(horde).map(([kind, count]) => content().zombies(kind, count)));
}

export interface Numbered {
  board: { zones: Record<string, { number: number }> };
}

/** Players know a Zone by the number painted on it. */
export function zoneNumber({ board }: Numbered, zone: string | undefined): number {
  return board.zones[zone ?? ""]?.number ?? 0;
}
