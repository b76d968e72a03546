import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MapPreview } from "../board";
import { isShared, questLink, useQuestEntry } from "../connection/quests";
import { useQuestLabel } from "../front/ruleSets";
import { useWords } from "../i18n";
import { ChangeQuest } from "../quests/ChangeQuest";
import { Panel } from "../ui";
import styles from "./Quest.module.css";
import { Briefing, Facts, Goals, Sequel } from "./QuestParts";
import { useLobby } from "./useLobby";

export function Quest({ className, children }: { className?: string; children: ReactNode }) {
  const { t } = useTranslation("lobby");
  const words = useWords();
  const { quest, room, isHost, send } = useLobby();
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
      {isShared(quest.id) && <Keep id={quest.id} code={room.code} />}
      {children}
    </Panel>
  );
}

/** A room outlasts its quest's link, and a saved game may bring a quest from another server. */
function Keep({ id, code }: { id: string; code: string }) {
  const { t } = useTranslation("quests");
  const href = useQuestEntry(id)?.ok === false ? `/workshop?room=${code}` : questLink(id);
  return (
    <a className={styles.keep} href={href} target="_blank" rel="noopener">
      {t("keep")}
    </a>
  );
}
