import { survivorColor } from "../art";
import { useContent } from "../i18n/content";
import type { Line } from "./lines";
import { piecesOf } from "./names";

/** A line's text, with each Survivor's name in that Survivor's colour. */
export function Sentence({ line: { text, who } }: { line: Pick<Line, "text" | "who"> }) {
  const content = useContent();
  const actor = { text: who ? content.survivor(who).name : "", survivor: who };
  return piecesOf(text, actor).map(({ text, survivor }, index) =>
    survivor ? (
      <b key={index} style={{ color: survivorColor(survivor) }}>
        {text}
      </b>
    ) : (
      // A number never wraps away from the word before it.
      text.replace(/ (?=\d)/g, "\u00a0")
    ),
  );
}
