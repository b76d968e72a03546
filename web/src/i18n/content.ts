/** The words for the ids of a Box. For a name inside a sentence, see nouns.ts. */

import i18next from "i18next";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type {
  CardId,
  Color,
  Level,
  Mode,
  SlotId,
  SlotKind,
  SurvivorId,
  TraitId,
  ZombieDeck,
  ZombieKind,
} from "../protocol/types";
import { pickWords } from ".";
import { ownSurvivor, useCast } from "./cast";
import type { Gender } from "./declension";

type Namespace = "content" | "cards" | "skills";

/** Russian verbs and adjectives agree with these. */
const WOMEN: readonly SurvivorId[] = [
  "ann",
  "nelly",
  "maud",
  "yara",
  "gerda",
  "asya",
  "kira",
  "elena",
];

export const genderOf = (face: SurvivorId): Gender => (WOMEN.includes(face) ? "female" : "male");

export function content(lng: string = i18next.language) {
  // Ids arrive at run time, so a test against the server's catalog stands in for the types.
  const translate = i18next.t as (key: string, options: object) => string;
  const say = (ns: Namespace, key: string, values?: object) =>
    translate(key, { lng, ns, ...values });
  const knows = (ns: Namespace, key: string, values?: object): boolean =>
    i18next.exists(key, { lng, ns, ...values });
  const described = (ns: Namespace, key: string, values?: object) => ({
    name: say(ns, `${key}.name`, values),
    text: say(ns, `${key}.text`, values),
  });

  const card = (id: CardId) => ({ ...described("cards", id), line: say("cards", `${id}.line`) });

  function skill(id: TraitId) {
    const [family, variant] = id.split(":");
    if (!variant || !knows("skills", `${family}:*.name`)) return described("skills", id);
    const named = variant === "*" ? say("content", "anyCard") : card(variant).name;
    return described("skills", `${family}:*`, { card: named });
  }

  return {
    card,
    skill,
    condition: (id: TraitId) => described("content", `condition.${id}`),

    /** The name of whatever grants a re-roll, a save or a free Action. */
    source(id: TraitId | CardId): string {
      if (knows("content", `source.${id}`)) return say("content", `source.${id}`);
      if (knows("cards", `${id}.name`)) return card(id).name;
      if (knows("content", `condition.${id}.name`)) return say("content", `condition.${id}.name`);
      return skill(id).name;
    },

    zombie: (kind: ZombieKind) => ({
      ...described("content", `zombie.${kind}`),
      plural: say("content", `zombie.${kind}.plural`),
    }),

    /** "3 Walkers". A named Zombie is one of a kind, and is not counted. */
    zombies: (kind: ZombieKind, count: number): string =>
      knows("content", `counted.${kind}`, { count })
        ? say("content", `counted.${kind}`, { count })
        : say("content", `zombie.${kind}.name`),

    /** A quest's own have no trade. Until they are introduced, their ids stand in for names. */
    survivor(id: SurvivorId): { name: string; trade: string; gender: Gender } {
      const own = ownSurvivor(id);
      if (own) {
        return {
          name: pickWords(own.name),
          trade: "",
          gender: own.gender ?? genderOf(own.portrait),
        };
      }
      const known = knows("content", `survivor.${id}.trade`);
      return {
        name: known ? say("content", `survivor.${id}.name`) : id,
        trade: known ? say("content", `survivor.${id}.trade`) : "",
        gender: genderOf(id),
      };
    },

    mode: (mode: Mode) => described("content", `mode.${mode}`),
    deck: (deck: ZombieDeck) => described("content", `deck.${deck}`),
    level: (level: Level) => say("content", `level.${level}`),
    color: (color: Color | "violet" | "yellow") => say("content", `color.${color}`),
    slot: (slot: SlotId) => say("content", `slot.${slot}`),
    slotKind: (kind: SlotKind) => say("content", `slotKind.${kind}`),
  };
}

export type Content = ReturnType<typeof content>;

export function useContent(): Content {
  const { language } = useTranslation().i18n;
  const { cast } = useCast();
  // A new cast changes the names.
  return useMemo(() => content(language), [language, cast]);
}
