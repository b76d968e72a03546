import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import { Button } from "../ui";
import styles from "./Lessons.module.css";
import { ruleSetOf } from "./ruleSets";

export function Lessons({ onPick }: { onPick: (quest: string) => void }) {
  const { t } = useTranslation("front");
  return (
    <fieldset className={styles.lessons} aria-label={t("learn")}>
      <span aria-hidden>{t("learn")}</span>
      {useCatalog().lessons.map((lesson) => (
        <Button key={lesson.id} size="small" onClick={() => onPick(lesson.id)}>
          {t(`rules.${ruleSetOf(lesson)}.short`)}
        </Button>
      ))}
    </fieldset>
  );
}
