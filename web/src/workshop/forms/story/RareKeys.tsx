import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCatalog } from "../../../connection";
import { useWords } from "../../../i18n";
import { useInspection } from "../../checker/useInspection";
import { useDraft } from "../../draft";
import { useVocabulary } from "../../vocabulary";
import {
  ChipField,
  ChipsField,
  Faults,
  layout,
  NumberField,
  placed,
  put,
  unless,
  useFaults,
  useRevealed,
  zombieOption,
} from "../fields";
import styles from "./story.module.css";

const KEYS: readonly unknown[] = ["team", "objective_xp", "one_box", "next", "number"];
const LAST_NUMBER = 9999;

function TeamSizes() {
  const { t } = useTranslation("workshop-forms");
  const team = useDraft((draft) => draft.team) ?? {};
  const most = useVocabulary().limits.team;
  const usual = { advised: 6, min: 1, max: most };
  return (
    <div className={layout.list} data-path="team">
      {(["advised", "min", "max"] as const).map((key) => (
        <NumberField
          key={key}
          path={["team", key]}
          label={t(`key.team.${key}`)}
          value={team[key]}
          usual={usual[key]}
          most={most}
          onChange={(size) => put(["team"], unless(placed(team, [key], size)), `team.${key}`)}
        />
      ))}
      <Faults faults={useFaults(["team"], true)} />
    </div>
  );
}

/** The keys that most quests leave alone. */
export function RareKeys() {
  const { t } = useTranslation("workshop-forms");
  const words = useWords();
  const draft = useDraft();
  const { quests } = useCatalog();
  const { zombies, next, limits } = useVocabulary();
  const [open, setOpen] = useState(false);
  useRevealed(([key]) => KEYS.includes(key) && setOpen(true));
  const faulty = useInspection().faults.some(({ path }) => KEYS.includes(path?.[0]));
  const key = (name: "objective_xp" | "one_box" | "next" | "number") => ({
    path: [name],
    label: t(`key.${name}`),
    hint: t(`hint.${name}`),
  });
  return (
    <details
      className={styles.rare}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {t("story.rare")} {faulty && !open && <b>{t("story.faulty")}</b>}
      </summary>
      <div className={layout.form}>
        <TeamSizes />
        <NumberField
          {...key("objective_xp")}
          value={draft.objective_xp}
          usual={5}
          least={0}
          most={limits.objective_xp}
        />
        <ChipsField
          {...key("one_box")}
          values={draft.one_box}
          among={Object.keys(zombies)}
          optionOf={zombieOption}
        />
        <ChipField
          {...key("next")}
          value={draft.next}
          among={next}
          none={t("story.noNext")}
          optionOf={(id) => ({
            id,
            name: words(quests.find((quest) => quest.id === id)?.name ?? { en: id }),
          })}
        />
        <NumberField
          {...key("number")}
          value={draft.number}
          usual={0}
          least={0}
          most={LAST_NUMBER}
        />
      </div>
    </details>
  );
}
