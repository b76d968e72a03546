import { useTranslation } from "react-i18next";
import { Portrait } from "../../art";
import { content, genderOf } from "../../i18n/content";
import type { OwnSurvivor } from "../../protocol/types";
import { useDraft } from "../draft";
import {
  ChipField,
  ChipsField,
  cardOption,
  type Option,
  put,
  Segments,
  WordsField,
} from "../forms/fields";
import { useVocabulary } from "../vocabulary";
import { freePortraits, renamed } from "./roster";
import { SkillTree } from "./SkillTree";
import styles from "./survivors.module.css";

const GENDERS = ["female", "male"] as const;

export const portraitOption = (id: string): Option => ({
  id,
  name: content().survivor(id).name,
  picture: <Portrait who={id} size={32} />,
});

export function SurvivorFields({ who, survivor }: { who: string; survivor: OwnSurvivor }) {
  const { t } = useTranslation("workshop-forms");
  const roster = useDraft((draft) => draft.survivors) ?? {};
  const vocabulary = useVocabulary();
  const { cards, limits } = vocabulary;
  const place = Object.keys(roster).indexOf(who);
  const key = (name: "name" | "portrait" | "gender" | "prefers" | "body") => ({
    path: ["survivors", who, name],
    label: t(`survivors.${name}`),
  });
  return (
    <>
      <WordsField
        {...key("name")}
        words={survivor.name}
        most={limits.name}
        fillers={[t("survivors.newcomer"), portraitOption(survivor.portrait).name]}
        onChange={(name, language) =>
          put(
            ["survivors"],
            renamed(roster, who, name, vocabulary),
            `survivor ${place} ${language}`,
          )
        }
      />
      <div className={styles.looks}>
        <ChipField
          {...key("portrait")}
          value={survivor.portrait}
          among={freePortraits(roster, vocabulary)}
          optionOf={portraitOption}
        />
        <Segments
          {...key("gender")}
          among={GENDERS}
          value={survivor.gender}
          usual={genderOf(survivor.portrait)}
          nameOf={(gender) => t(`survivors.${gender}`)}
        />
      </div>
      <SkillTree path={["survivors", who, "skills"]} tree={survivor.skills} />
      <ChipsField
        {...key("prefers")}
        hint={t("hint.prefers")}
        ranked
        values={survivor.prefers}
        among={cards.prefers}
        optionOf={cardOption}
      />
      {cards.body.length > 0 && (
        <ChipsField
          {...key("body")}
          hint={t("hint.body")}
          values={survivor.body}
          among={cards.body}
          optionOf={cardOption}
        />
      )}
    </>
  );
}
