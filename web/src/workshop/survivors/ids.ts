import type { Words } from "../forms/fields";

const CYRILLIC = [..."абвгдежзиклмнопрстуфхцчшщыэюяієґъь"];
const LATIN = "a b v g d e zh z i k l m n o p r s t u f kh ts ch sh shch y e yu ya i e g".split(
  " ",
);

/** Every object has it, so no table could tell whether it was put there. */
const RESERVED = "constructor";

function spelled(name: string): string {
  // Decomposing turns й into и and ё into е, as well as é into e.
  const letters = [...name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")];
  return letters
    .map((letter) => (CYRILLIC.includes(letter) ? (LATIN[CYRILLIC.indexOf(letter)] ?? "") : letter))
    .join("")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+/, "");
}

/** An id that reads like the name, and that nobody has. */
export function freeId(name: Words, taken: readonly string[], longest: number): string {
  const stem = [name.en ?? "", ...Object.values(name)].map(spelled).find(Boolean) ?? "survivor";
  const used = [RESERVED, ...taken.map((id) => id.toLowerCase())];
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : "";
    const id = stem.slice(0, longest - suffix.length).replace(/-$/, "") + suffix;
    if (!used.includes(id)) return id;
  }
}
