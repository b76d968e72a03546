import { useState } from "react";
import { useTranslation } from "react-i18next";
import { GoalIcon } from "../../../art";
import type { Goal } from "../../../protocol/types";
import { Section } from "../../../ui";
import { useDraft } from "../../draft";
import { light } from "../../spotlight";
import { useVocabulary } from "../../vocabulary";
import {
  Entry,
  Faults,
  layout,
  Picker,
  put,
  unless,
  useFaults,
  useRevealed,
  WordsField,
} from "../fields";
import { freshGoal } from "./fresh";
import { GoalFields } from "./GoalFields";
import styles from "./Goals.module.css";
import { added, inOrder, raised, relinked, renumbered, stageOf } from "./stages";
import { goalTold, goalView } from "./told";

export function Goals() {
  const { t } = useTranslation("workshop-forms");
  const draft = useDraft();
  const vocabulary = useVocabulary();
  const faults = useFaults(["goals"], true);
  const [open, setOpen] = useState<number>();
  useRevealed(([key, index]) => key === "goals" && setOpen(Number(index)));
  const { goals = [] } = draft;
  const ordered = inOrder(goals);
  const fresh = (kind: Goal["goal"]) => freshGoal(kind, draft, vocabulary);

  function arrange(next: Goal[], opened?: number): void {
    put(["goals"], unless(next));
    setOpen(opened);
  }

  function placesOf(goal: Goal): string[] {
    const { zones = [] } = goalView(goal, draft);
    if (goal.goal === "exit") return draft.exit ? [draft.exit] : [];
    if (goal.goal === "escort") return Object.values(draft.companions ?? {});
    const all = goal.goal === "take-objectives" && zones.length === 0;
    return all ? (draft.objectives ?? []).map(({ at }) => at) : zones;
  }

  const offered = (vocabulary.goals as Goal["goal"][])
    .filter(
      (kind) => !["exit", "escort"].includes(kind) || !goals.some(({ goal }) => goal === kind),
    )
    .map((id) => ({
      id,
      name: t(`goal.${id}.name`),
      text: t(`goal.${id}.text`),
      picture: <GoalIcon goal={{ goal: id }} />,
    }));

  return (
    <Section title={t("goals.title")} className={layout.list} data-path="goals">
      {goals.length === 0 && <p className={layout.lead}>{t("goals.lead")}</p>}
      <ol className={styles.goals}>
        {ordered.map((goal, place) => {
          const index = goals.indexOf(goal);
          const path = ["goals", index];
          const before = ordered[place - 1];
          const waits = before !== undefined && stageOf(before) < stageOf(goal);
          return (
            <li key={place}>
              {before && (
                <div className={styles.link} data-waits={waits || undefined}>
                  <button
                    type="button"
                    title={t(waits ? "goals.join" : "goals.part")}
                    data-path={`goals.${index}.stage`}
                    onClick={() => arrange(relinked(goals, place, !waits))}
                  >
                    {t(waits ? "goals.later" : "goals.and")}
                  </button>
                  <button
                    type="button"
                    aria-label={t("goals.swap")}
                    title={t("goals.swap")}
                    onClick={() => arrange(raised(goals, place))}
                  >
                    ⇅
                  </button>
                </div>
              )}
              <Entry
                path={path}
                name={goalTold(goal, draft)}
                picture={<GoalIcon goal={goalView(goal, draft)} />}
                open={open === index}
                onPoint={(pointed) => light(pointed ? { zones: placesOf(goal) } : null)}
                onToggle={() => setOpen(open === index ? undefined : index)}
                onRemove={() => arrange(renumbered(goals.filter((other) => other !== goal)))}
              >
                <GoalFields goal={goal} path={path} />
                <WordsField
                  path={[...path, "title"]}
                  label={t("key.title")}
                  words={goal.title}
                  most={vocabulary.limits.name}
                  placeholder={t("goals.untitled")}
                />
              </Entry>
            </li>
          );
        })}
      </ol>
      {goals.length < vocabulary.limits.goals && (
        <Picker
          label={t("goals.add")}
          options={offered}
          onPick={(kind) => {
            const next = added(goals, fresh(kind));
            const hasChoices = !["exit", "escort", "take-objectives"].includes(kind);
            arrange(next.goals, hasChoices ? next.place : undefined);
          }}
        >
          <button type="button" className={layout.add} data-adds>
            {t("goals.add")}
          </button>
        </Picker>
      )}
      <Faults faults={faults} />
    </Section>
  );
}
