import { useTranslation } from "react-i18next";
import type { Language } from "../../i18n";
import { useContent } from "../../i18n/content";
import { Switch } from "../../ui";
import { blankDraft, USUAL_HOUR, useDraft } from "../draft";
import { useVocabulary } from "../vocabulary";
import {
  Field,
  layout,
  NumberField,
  put,
  Segments,
  unless,
  type Words,
  WordsField,
} from "./fields";
import { RareKeys } from "./story/RareKeys";
import { RuleSetField } from "./story/RuleSetField";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
const LAST_HOUR = 23;

/** How a game begins, unless its lobby says otherwise. */
function Openings() {
  const { t } = useTranslation("workshop-forms");
  const c = useContent();
  const { modes: on = [], deck, hour } = useDraft();
  const { keys, modes, decks } = useVocabulary();
  return (
    <>
      {keys.includes("deck") && (
        <Segments
          path={["deck"]}
          label={t("key.deck")}
          hint={c.deck(deck ?? "full").text}
          among={decks}
          value={deck}
          usual="full"
          nameOf={(id) => c.deck(id).name}
        />
      )}
      {modes.length > 0 && (
        <Field path={["modes"]} label={t("key.modes")} hint={t("hint.modes")}>
          {modes.map((mode) => (
            <div key={mode} className={`${layout.field} ${layout.inline}`}>
              <p className={layout.label}>
                {c.mode(mode).name} <small>{c.mode(mode).text}</small>
              </p>
              <Switch
                aria-label={c.mode(mode).name}
                on={on.includes(mode)}
                onChange={(wanted) =>
                  put(["modes"], unless(wanted ? [...on, mode] : on.filter((id) => id !== mode)))
                }
              />
            </div>
          ))}
        </Field>
      )}
      {keys.includes("hour") && (
        <NumberField
          path={["hour"]}
          label={t("key.hour")}
          hint={t("hint.hour")}
          value={hour}
          usual={USUAL_HOUR}
          least={0}
          most={LAST_HOUR}
        />
      )}
    </>
  );
}

export function StoryPanel() {
  const { t } = useTranslation("workshop-forms");
  const { t: front } = useTranslation("front");
  const { rules, name, briefing, difficulty, minutes } = useDraft();
  const { limits } = useVocabulary();
  const blank = blankDraft(rules).name;

  /** "A new quest" is no translation of the name that takes its place. */
  function rename(words: Words, language: Language): void {
    const meant = Object.entries(words).filter(
      ([id, text]) => id === language || text !== blank[id],
    );
    put(["name"], Object.fromEntries(meant), `name.${language}`);
  }

  return (
    <div className={layout.form}>
      <WordsField
        path={["name"]}
        label={t("key.name")}
        words={name}
        most={limits.name}
        fillers={Object.values(blank)}
        onChange={rename}
      />
      <WordsField
        long
        path={["briefing"]}
        label={t("key.briefing")}
        words={briefing}
        most={limits.briefing}
        placeholder={t("hint.briefing")}
      />
      <RuleSetField />
      <Segments
        path={["difficulty"]}
        label={t("key.difficulty")}
        among={DIFFICULTIES}
        value={difficulty}
        usual="medium"
        nameOf={(id) => front(`quest.${id}`)}
      />
      <NumberField
        path={["minutes"]}
        label={t("key.minutes")}
        value={minutes}
        usual={60}
        step={15}
        most={limits.minutes}
      />
      <Openings />
      <RareKeys />
    </div>
  );
}
