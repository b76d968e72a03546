import { useTranslation } from "react-i18next";
import { Icon, variables } from "../art";
import { isUsable } from "../controls/pointing";
import { select } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useContent } from "../i18n/content";
import { useTable } from "../table/context";
import { IdCard } from "./IdCard";
import { levelColor, levelsOf } from "./levels";
import { repeated } from "./repeated";
import styles from "./Skills.module.css";

interface ChipProps {
  who: string;
  kind: "skill" | "condition";
  id: string;
  usable?: boolean;
}

function Chip({ who, kind, id, usable }: ChipProps) {
  const c = useContent();
  const { view, box } = useTable();
  const { held } = useControls();
  const picked = held?.kind === kind && held.id === id && held.who === who;
  const printed = levelsOf(box).find(({ level }) =>
    view.id_cards[who]?.skills[level]?.includes(id),
  );
  return (
    <button
      type="button"
      className={styles.chip}
      style={variables({ "--tint": printed && levelColor(printed.level) })}
      data-skill={id}
      data-usable={usable || undefined}
      aria-pressed={picked}
      onClick={() => select({ inspected: who, held: picked ? undefined : { kind, id, who } })}
    >
      {repeated(
        c[kind](id).name,
        view.survivors[who]?.skills.filter((skill) => skill === id).length ?? 0,
      )}
    </button>
  );
}

/** The skills that whoever I act for can use now. */
export function useUsableSkills(): string[] {
  const { view, prompt } = useTable();
  const { actor = "" } = useControls();
  const skills = new Set(view.survivors[actor]?.skills);
  return [...skills].filter((id) => isUsable({ kind: "skill", id }, view, prompt));
}

/** For a phone's line under the board, since its dashboard has no row to spare. */
export function UsableSkills({ who }: { who: string }) {
  return (
    <div className={styles.usable}>
      {useUsableSkills().map((id) => (
        <Chip key={id} who={who} kind="skill" id={id} usable />
      ))}
    </div>
  );
}

/** A `brief` row has only what is in force. */
export function Skills({ who, brief }: { who: string; brief: boolean }) {
  const { t } = useTranslation("dashboard");
  const { view, box } = useTable();
  const { actor } = useControls();
  const { skills = [], conditions = [], xp = 0 } = view.survivors[who] ?? {};
  const usable = useUsableSkills().filter(() => who === actor);
  const next = levelsOf(box).find(({ from }) => from > xp);
  return (
    <div className={styles.skills}>
      {[...new Set(conditions)].map((id) => (
        <Chip key={id} who={who} kind="condition" id={id} />
      ))}
      {[...new Set(brief ? [] : [...usable, ...skills])].map((id) => (
        <Chip key={id} who={who} kind="skill" id={id} usable={usable.includes(id)} />
      ))}
      {!brief && (
        <IdCard
          who={who}
          trigger={
            <button type="button" className={styles.more}>
              {next && <Icon name="lock" />}{" "}
              {next ? t("next-skill", { xp: next.from }) : t("all-skills")}
            </button>
          }
        />
      )}
    </div>
  );
}
