import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Portrait } from "../../art";
import { useBox } from "../../connection";
import { pickWords, useLanguage } from "../../i18n";
import { useContent } from "../../i18n/content";
import { Section } from "../../ui";
import { useDraft } from "../draft";
import {
  Entry,
  Faults,
  layout,
  Picker,
  placed,
  put,
  unless,
  useFaults,
  useRevealed,
} from "../forms/fields";
import { reveal } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { recruited } from "./roster";
import { portraitOption, SurvivorFields } from "./SurvivorFields";
import styles from "./survivors.module.css";

export function SurvivorsPanel() {
  const { t } = useTranslation("workshop-forms");
  const c = useContent();
  const language = useLanguage();
  const { rules, survivors: roster = {} } = useDraft();
  const box = useBox(rules);
  const vocabulary = useVocabulary();
  const faults = useFaults(["survivors"], true);
  const ids = Object.keys(roster);
  // By place, since an id changes with its name.
  const [open, setOpen] = useState<number>();
  useRevealed(([key, who]) => key === "survivors" && setOpen(ids.indexOf(`${who}`)));
  const firstSkill = (skills: string[] = []) => skills.map((id) => c.skill(id).name).join(", ");

  function recruit(id?: string): void {
    const card = id ? box.survivors[id] : undefined;
    const name = { [language]: id ? c.survivor(id).name : t("survivors.newcomer") };
    const next = recruited(roster, name, vocabulary, id && card ? { ...card, id } : undefined);
    put(["survivors"], next);
    reveal(["survivors", Object.keys(next).at(-1) ?? "", "name"]);
  }

  return (
    <Section title={t("survivors.title")} className={layout.list} data-path="survivors">
      <p className={layout.lead}>{t("survivors.lead")}</p>
      {Object.entries(roster).map(([who, survivor], place) => (
        <Entry
          key={place}
          path={["survivors", who]}
          name={pickWords(survivor.name) || t("survivors.nameless")}
          nameClass={styles.name}
          text={firstSkill(survivor.skills.blue)}
          picture={<Portrait who={survivor.portrait} size={48} />}
          open={open === place}
          onToggle={() => setOpen(open === place ? undefined : place)}
          onRemove={() => {
            put(["survivors"], unless(placed(roster, [who], undefined)));
            setOpen(undefined);
          }}
        >
          <SurvivorFields who={who} survivor={survivor} />
        </Entry>
      ))}
      {ids.length < vocabulary.limits.survivors && (
        <div className={styles.recruiting}>
          <button type="button" className={layout.add} data-adds onClick={() => recruit()}>
            {t("survivors.add")}
          </button>
          <Picker
            label={t("survivors.copy")}
            options={() =>
              Object.entries(box.survivors).map(([id, { skills }]) => ({
                ...portraitOption(id),
                text: firstSkill(skills.blue),
              }))
            }
            onPick={recruit}
          >
            <button type="button" className={layout.add} data-adds>
              {t("survivors.copy")}
            </button>
          </Picker>
        </div>
      )}
      <Faults faults={faults} />
    </Section>
  );
}
