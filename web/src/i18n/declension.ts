/** Russian cases for a name that no catalogue knows. One in another alphabet is left as it is. */

export type Gender = "female" | "male";

const CASES = ["genitive", "dative", "accusative", "instrumental"];

/** What the pattern matches gives way to the ending of each case. */
type Paradigm = [pattern: RegExp, endings: string];

const IN_A: Paradigm[] = [
  [/(?<=[аеиоуэюя])а$/, "а а а а"],
  [/(?<=..и)я$/, "и и ю ей"],
  [/я$/, "и е ю ей"],
  [/(?<=[жшчщ])а$/, "и е у ей"],
  [/(?<=[гкх])а$/, "и е у ой"],
  [/(?<=ц)а$/, "ы е у ей"],
  [/а$/, "ы е у ой"],
];

/** The first that fits is taken. A word that follows a space may be a surname. */
const PARADIGMS: Record<Gender, Paradigm[]> = {
  female: [
    [/(?<=[жшчщ])ая$/, "ей ей ую ей"],
    [/(?<=..)ая$/, "ой ой ую ой"],
    [/яя$/, "ей ей юю ей"],
    [/(?<= .{2,}[оеё]в)а$/, "ой ой у ой"],
    [/ь$/, "и и ь ью"],
    ...IN_A,
  ],
  male: [
    [/(?<=Л)ев$/, "ьва ьву ьва ьвом"],
    [/(?<=Пав)ел$/, "ла лу ла лом"],
    [/(?<=П)ётр$/, "етра етру етра етром"],
    [/(?<=Иль)я$/, "и е ю ёй"],
    [/ый$|(?<!(?:^| )(?:Т?[Рр]|Н|Ц|Гер|Ковб))ой$/, "ого ому ого ым"],
    [/(?<=[гкх])ий$/, "ого ому ого им"],
    [/(?<=[жшчщ])ий$/, "его ему его им"],
    [/[йь]$/, "я ю я ем"],
    [/(?<= .{2,}[оеё]в)$/, "а у а ым"],
    [/(?<=[жшчщц])$/, "а у а ем"],
    [/(?<=[бвгдзклмнпрстфх])$/, "а у а ом"],
    ...IN_A,
  ],
};

/** The words before any "из", "по" or mark that ends the name proper. */
const BENDING = /^(?:(?! (?:из|изо|с|со|по|от|в|без) )[^,(«"])*/;

export function declined(name: string, gender: Gender, form: string): string {
  const place = CASES.indexOf(form);
  if (place < 0) return name;
  const bent = (word: string) => {
    const [pattern, endings] = PARADIGMS[gender].find(([pattern]) => pattern.test(word)) ?? [];
    return pattern ? word.replace(pattern, endings?.split(" ")[place] ?? "") : word;
  };
  return name.replace(BENDING, (proper) => proper.replace(/ ?\S{2,}/g, bent));
}
