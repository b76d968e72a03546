import i18next from "i18next";
import { content } from "../i18n/content";
import type { TableState } from "../table/context";
import { rangeWords } from "./labels";
import type { Notice } from "./selection";

const t = i18next.getFixedT(null, "controls");
const why = i18next.getFixedT(null, "refusals");

/** How far the acting Survivor's weapons reach, which is mostly why an attack is not on offer. */
function reach({ view, box }: TableState): string[] {
  const gear = Object.values(view.survivors[view.turn?.who ?? ""]?.gear ?? {});
  const cards = new Set(gear.filter(({ in_use }) => in_use).map(({ card }) => card));
  return [...cards].flatMap((id) =>
    Object.values(box.equipment[id]?.attacks ?? {}).map((weapon) => {
      const values = { card: content().card(id).name, range: rangeWords(weapon) };
      if (!weapon.max_range) return t("notice.melee", values);
      return t(weapon.min_range ? "notice.not-here" : "notice.reach", values);
    }),
  );
}

function sentences(notice: Notice, table: TableState): string[] {
  const c = content();
  const { view, prompt } = table;
  const acting = prompt !== undefined && Boolean(view.turn?.actions);
  switch (notice.about) {
    case "action":
      return [
        why(notice.reason),
        ...(notice.name === "attack" && acting && notice.reason !== "pinned" ? reach(table) : []),
      ];
    case "zombies": {
      const kinds = Object.keys(view.zombies[notice.id] ?? {}).map((kind) => c.zombie(kind));
      return kinds.map(({ name, text }) => `${name}. ${text}`);
    }
    case "door": {
      const key = view.board.doors[notice.id]?.key;
      return [
        t(key && view.locked_doors.includes(notice.id) ? `notice.locked.${key}` : "notice.door"),
      ];
    }
    case "objective": {
      const hidden = !view.objectives[notice.id]?.color;
      return [t("notice.objective"), ...(hidden ? [t("notice.face-down")] : [])];
    }
  }
}

export function noticeWords(notice: Notice, table: TableState): string {
  return sentences(notice, table).join(" ");
}
