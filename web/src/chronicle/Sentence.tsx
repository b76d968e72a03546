import { SurvivorName } from "../table/SurvivorName";
import type { Line } from "./lines";

/** A line's text, with each Survivor's name in that Survivor's colour. */
export function Sentence({ line }: { line: Pick<Line, "text" | "who" | "other"> }) {
  return line.text.split(/<(who|other)\/>/).map((part, index) => {
    // A number never wraps away from the word before it.
    if (index % 2 === 0) return part.replace(/ (?=\d)/g, "\u00a0");
    const who = part === "who" ? line.who : line.other;
    return who && <SurvivorName key={part} who={who} />;
  });
}
