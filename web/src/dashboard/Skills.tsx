import { useTranslation } from "react-i18next";
import { Icon, variables } from "../art";
import { isUsable } from "../controls/pointing";
import { select } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useContent } from "../i18n/content";
import { useTable } from "../table/context";
import { Dialog } from "../ui";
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

/** Every skill on the ID card, those still to come included. */
function IdCard({ who }: { who: string }) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { view, box } = useTable();
  const also = Object.entries(view.id_cards[who]?.also ?? {});
  return (
    <div className={styles.idCard}>
      {levelsOf(box).map(({ level, from }) => (
        <section key={level} style={variables({ "--tint": levelColor(level) })}>
          <h3>{t("level-from", { level: c.level(level), xp: from })}</h3>
          {view.id_cards[who]?.skills[level]?.map((id) => (
            <p key={id}>
              <b>{c.skill(id).name}.</b> {c.skill(id).text}{" "}
              {view.survivors[who]?.skills.includes(id) && <em>{t("learned")}</em>}
            </p>
          ))}
        </section>
      ))}
      {also.map(([slot, cards]) => (
        <p key={slot}>
          {t("also", {
            slot: c.slot(slot),
            cards: cards.map((card) => c.card(card).name).join(", "),
          })}
        </p>
      ))}
    </div>
  );
}

export function Skills({ who }: { who: string }) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { view, box, prompt } = useTable();
  const { actor } = useControls();
  const { skills = [], conditions = [], xp = 0 } = view.survivors[who] ?? {};
  const usable = skills.filter(
    (id) => who === actor && isUsable({ kind: "skill", id }, view, prompt),
  );
  const next = levelsOf(box).find(({ from }) => from > xp);
  const title = t("id-card", { who: c.survivor(who).name });
  return (
    <div className={styles.skills}>
      {[...new Set(conditions)].map((id) => (
        <Chip key={id} who={who} kind="condition" id={id} />
      ))}
      {[...new Set([...usable, ...skills])].map((id) => (
        <Chip key={id} who={who} kind="skill" id={id} usable={usable.includes(id)} />
      ))}
      <Dialog
        title={title}
        trigger={
          <button type="button" className={styles.more} title={title}>
            {next && <Icon name="lock" />}{" "}
            {next ? t("next-skill", { xp: next.from }) : t("all-skills")}
          </button>
        }
      >
        <IdCard who={who} />
      </Dialog>
    </div>
  );
}
