import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Portrait, Rays, survivorColor, variables } from "../art";
import { useBox } from "../connection";
import { useContent } from "../i18n/content";
import type { QuestEntry, SurvivorId } from "../protocol/types";
import { Dialog } from "../ui";
import { SkillTree } from "./SkillTree";
import styles from "./SurvivorCard.module.css";

export function SurvivorCards({ children }: { children: ReactNode }) {
  return <ul className={styles.cards}>{children}</ul>;
}

interface Props {
  who: SurvivorId;
  quest: QuestEntry;
  marked?: boolean;
  /** What can be done with this Survivor. */
  children?: ReactNode;
}

/** Its face opens the skill tree. */
export function SurvivorCard({ who, quest, marked, children }: Props) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { name, trade } = content.survivor(who);
  const box = useBox(quest.rules);
  const idCard = box.survivors[who] ?? quest.survivors[who];
  const firstSkills = idCard?.skills.blue ?? [];
  const color = survivorColor(who);

  const face = (
    <button type="button" className={styles.face} title={t("skills.open")}>
      <span className={styles.picture}>
        <Rays color={`color-mix(in srgb, ${color} 42%, #111)`}>
          <Portrait who={who} size="72cqi" />
        </Rays>
        <span aria-hidden className={styles.more}>
          i
        </span>
      </span>
      <span className={styles.name}>{name}</span>
      <span className={styles.trade}>{trade}</span>
      <span className={styles.skill}>
        {firstSkills.map((id) => content.skill(id).name).join(", ")}
      </span>
    </button>
  );

  return (
    <li
      aria-label={name}
      className={clsx(styles.card, marked && styles.marked)}
      style={variables({ "--tint": color })}
    >
      <Dialog title={trade ? `${name} · ${trade}` : name} trigger={face}>
        {idCard && <SkillTree idCard={idCard} box={box} />}
      </Dialog>
      {children}
    </li>
  );
}
