import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useCatalog } from "../connection";
import { Section } from "../ui";
import { AllQuests, QuestGroup } from "./AllQuests";
import { QuestCards } from "./QuestCards";
import { byRuleSet } from "./ruleSets";
import styles from "./Shelf.module.css";

const ONE_ROW = 6;

interface Props {
  onPick: (quest: string) => void;
  className?: string;
}

export function Shelf({ onPick, className }: Props) {
  const { t } = useTranslation("front");
  const { quests, folder } = useCatalog();
  const [all, setAll] = useState(false);
  const sets = byRuleSet(quests);
  const openers = sets.flatMap((set) => set.quests.slice(0, ONE_ROW / sets.length));
  const more = (
    <>
      <Link href="/workshop?random" className={styles.random}>
        {t("shelf.random")}
      </Link>
      <button
        type="button"
        className={styles.more}
        aria-expanded={all}
        onClick={() => setAll(!all)}
      >
        {all ? t("shelf.fewer") : t("shelf.all", { count: quests.length + folder.length })}
      </button>
    </>
  );
  return (
    <Section title={t("shelf.title")} aside={more} className={className}>
      {all ? (
        <AllQuests onPick={onPick} />
      ) : (
        <>
          <QuestCards quests={openers} onPick={onPick} />
          <QuestGroup title={t("shelf.folder")} quests={folder.slice(0, ONE_ROW)} onPick={onPick} />
        </>
      )}
    </Section>
  );
}
