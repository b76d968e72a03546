import { useTranslation } from "react-i18next";
import { variables } from "../../art";
import { useBox } from "../../connection";
import { levelColor, levelsOf } from "../../dashboard/levels";
import { useContent } from "../../i18n/content";
import type { Level, SkillTree as Tree } from "../../protocol/types";
import { useDraft } from "../draft";
import { Field, layout, put, RemoveButton } from "../forms/fields";
import { type Path, reveal } from "../spotlight";
import { useVocabulary } from "../vocabulary";
import { SkillIcon, SkillPicker } from "./SkillPicker";
import styles from "./survivors.module.css";

interface TierProps {
  path: Path;
  level: Level;
  from: number;
  chosen: string[];
  printed: string[];
}

function Tier({ path, level, from, chosen, printed }: TierProps) {
  const { t } = useTranslation("workshop-forms");
  const { t: lobby } = useTranslation("lobby");
  const c = useContent();
  const { skills, blue_skills, limits } = useVocabulary();
  const first = level === "blue";
  const picking = {
    title: t("survivors.skillAt", { level: c.level(level) }),
    among: skills.filter((id) => !chosen.includes(id) && (first || !blue_skills.includes(id))),
    printed,
  };
  const when = first ? lobby("skills.start") : lobby("skills.from", { xp: from });
  return (
    <li style={variables({ "--tint": levelColor(level) })}>
      <Field
        path={path}
        label={c.level(level)}
        hint={chosen.length > 1 ? `${when} · ${lobby("skills.pick")}` : when}
        className={styles.tier}
      >
        {chosen.map((skill, place) => (
          <div key={place} className={styles.skill}>
            <SkillPicker {...picking} onPick={(other) => put([...path, place], other)}>
              <button type="button" data-path={[...path, place].join(".")}>
                <SkillIcon skill={skill} />
                <b>{c.skill(skill).name}</b> <small>{c.skill(skill).text}</small>
              </button>
            </SkillPicker>
            <RemoveButton
              name={c.skill(skill).name}
              onRemove={() =>
                put(
                  path,
                  chosen.filter((_, other) => other !== place),
                )
              }
            />
          </div>
        ))}
        {chosen.length < (first ? 1 : limits.skill_choices) && (
          <SkillPicker
            {...picking}
            onPick={(skill) => {
              put(path, [...chosen, skill]);
              // The button that was pressed is gone once the level is full.
              reveal([...path, chosen.length]);
            }}
          >
            <button type="button" className={layout.add} data-adds>
              {t(chosen.length > 0 ? "survivors.addChoice" : "survivors.addSkill")}
            </button>
          </SkillPicker>
        )}
      </Field>
    </li>
  );
}

export function SkillTree({ path, tree }: { path: Path; tree: Tree }) {
  const box = useBox(useDraft((draft) => draft.rules));
  return (
    <ol className={styles.tree} data-path={path.join(".")}>
      {levelsOf(box).map(({ level, from }) => (
        <Tier
          key={level}
          {...{ level, from }}
          path={[...path, level]}
          chosen={tree[level]}
          printed={Object.keys(box.skills)}
        />
      ))}
    </ol>
  );
}
