import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { variables } from "../art";
import { useContent } from "../i18n/content";
import { RuleLink } from "../reference";
import { useTable } from "../table/context";
import { Dialog } from "../ui";
import { levelColor, levelsOf } from "./levels";
import styles from "./Skills.module.css";

/** Every skill on the ID card, those still to come included. */
export function IdCard({ who, trigger }: { who: string; trigger: ReactElement }) {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { view, box } = useTable();
  const also = Object.entries(view.id_cards[who]?.also ?? {});
  return (
    <Dialog title={t("id-card", { who: c.survivor(who).name })} trigger={trigger}>
      <div className={styles.idCard}>
        {levelsOf(box).map(({ level, from }) => (
          <section key={level} style={variables({ "--tint": levelColor(level) })}>
            <h3>{t("level-from", { level: c.level(level), xp: from })}</h3>
            {view.id_cards[who]?.skills[level]?.map((id) => (
              <p key={id}>
                <RuleLink skill={id}>{c.skill(id).name}</RuleLink>. {c.skill(id).text}{" "}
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
    </Dialog>
  );
}
