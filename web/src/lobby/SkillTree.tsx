import { useTranslation } from "react-i18next";
import { variables } from "../art";
import { useContent } from "../i18n/content";
import type { Box, IdCard, Level } from "../protocol/types";
import { RuleLink } from "../reference";
import styles from "./SkillTree.module.css";

const LEVELS: Level[] = ["blue", "yellow", "orange", "red"];

export function SkillTree({ idCard: { skills, also }, box }: { idCard: IdCard; box: Box }) {
  const { t } = useTranslation("lobby");
  const content = useContent();
  return (
    <>
      <ol className={styles.tree}>
        {LEVELS.map((level) => {
          const choices = skills[level] ?? [];
          const xp = box.levels[level];
          return (
            <li key={level} style={variables({ "--tint": `var(--level-${level})` })}>
              <h3>
                {content.level(level)}
                <small>
                  {xp ? t("skills.from", { xp }) : t("skills.start")}
                  {choices.length > 1 && ` · ${t("skills.pick")}`}
                </small>
              </h3>
              {choices.map((id) => (
                <p key={id}>
                  <b>
                    <RuleLink skill={id}>{content.skill(id).name}</RuleLink>
                  </b>
                  {content.skill(id).text}
                </p>
              ))}
            </li>
          );
        })}
      </ol>
      {Object.entries(also).map(([slot, cards]) => (
        <p key={slot} className={styles.also}>
          {t("skills.also", {
            slot: content.slot(slot),
            cards: cards.map((card) => content.card(card).name).join(", "),
          })}
        </p>
      ))}
    </>
  );
}
