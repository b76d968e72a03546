import { useTranslation } from "react-i18next";
import { useLanguage, useWords } from "../../i18n";
import { Button, Section } from "../../ui";
import type { Draft } from "../draft";
import { earlierDrafts } from "./drawer";
import styles from "./Files.module.css";

export function EarlierDrafts({ onPick }: { onPick: (draft: Draft) => void }) {
  const { t } = useTranslation("workshop-files");
  const { t: workshop } = useTranslation("workshop");
  const words = useWords();
  const when = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const kept = earlierDrafts();
  if (kept.length === 0) return null;
  return (
    <Section title={t("new.earlier")}>
      <div className={styles.earlier}>
        {kept.map(({ draft, at }) => (
          <Button key={at} onClick={() => onPick(draft)}>
            <span>{words(draft.name) || workshop("nameless")}</span>
            <small>{when.format(at)}</small>
          </Button>
        ))}
      </div>
    </Section>
  );
}
