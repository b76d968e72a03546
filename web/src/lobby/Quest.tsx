import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MapPreview } from "../board";
import { isShared, questLink } from "../connection/quests";
import { useQuestLabel } from "../front/ruleSets";
import { useWords } from "../i18n";
import { ChangeQuest } from "../quests/ChangeQuest";
import { Panel } from "../ui";
import styles from "./Quest.module.css";
import { Briefing, Facts, Goals, Sequel } from "./QuestParts";
import { useLobby } from "./useLobby";

export function Quest({ className, children }: { className?: string; children: ReactNode }) {
  const { t } = useTranslation("lobby");
  const { t: own } = useTranslation("quests");
  const words = useWords();
  const { quest, isHost, send } = useLobby();
  const label = useQuestLabel();
  const view = quest.preview;
  const hasRules = view.quest.special.length > 0;
  return (
    <Panel title={label(quest)} className={className}>
      <div className={styles.top}>
        <div>
          <h3>{words(quest.name)}</h3>
          <Facts quest={quest} />
        </div>
        {isHost && (
          <ChangeQuest chosen={quest} onChoose={(id) => send({ op: "choose-quest", quest: id })} />
        )}
      </div>
      <div className={styles.map} role="img" aria-label={t("quest.map")}>
        <MapPreview view={view} detail="marks" />
      </div>
      <Goals view={view} />
      {(hasRules || words(view.quest.briefing)) && (
        <details className={styles.story}>
          <summary>{t(hasRules ? "quest.storyAndRules" : "quest.story")}</summary>
          <Briefing view={view} />
        </details>
      )}
      <Sequel view={view} />
      {isShared(quest.id) && (
        <a className={styles.keep} href={questLink(quest.id)} target="_blank" rel="noopener">
          {own("keep")}
        </a>
      )}
      {children}
    </Panel>
  );
}
