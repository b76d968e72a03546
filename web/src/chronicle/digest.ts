import i18next from "i18next";
import { content } from "../i18n/content";
import type { Line } from "./lines";
import { piecesOf } from "./names";

/** More than this at once, and only what cannot be missed is said. */
const AT_ONE_BREATH = 4;

function plain({ text, who }: Line): string {
  const actor = { text: who ? content().survivor(who).name : "" };
  return piecesOf(text, actor)
    .map((piece) => piece.text)
    .join("");
}

/** What a screen reader says of these lines. */
export function digestOf(lines: readonly Line[]): string {
  const told = lines.filter(({ style, dice }) => (style === "detail" ? dice : style !== "phase"));
  const said =
    told.length > AT_ONE_BREATH
      ? told.filter(({ style }) => style === "round" || style === "grave" || style === "glad")
      : told;
  const latest = said.length > 0 ? said : told.slice(-AT_ONE_BREATH);
  const count = told.length - latest.length;
  const rest = count > 0 ? [i18next.t("more", { ns: "chronicle", count })] : [];
  return [...latest.map(plain), ...rest].map((text) => text.replace(/(?<![.!])$/, ".")).join(" ");
}
