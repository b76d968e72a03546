import i18next from "i18next";

/** "move ×2" for a thing that is there twice, and the bare name for one that is there once. */
export function repeated(thing: string, times: number): string {
  return times > 1 ? i18next.t("times", { ns: "dashboard", thing, times }) : thing;
}
