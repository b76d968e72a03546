import { bareCode } from "../connection";

const CYRILLIC = "АВЕКМНОРСТУХ";
const LOOKALIKES = "ABEKMHOPCTYX";

/** The room code in what was typed, on either keyboard, or in a pasted invite link. */
export function codeIn(typed: string): string {
  const code = /\/r\/([^/?#\s]+)/i.exec(typed)?.[1] ?? typed;
  const letters = Array.from(
    code.toUpperCase(),
    (sign) => LOOKALIKES[CYRILLIC.indexOf(sign)] ?? sign,
  );
  return bareCode(letters.join(""));
}
