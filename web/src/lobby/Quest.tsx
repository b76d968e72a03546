import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { GoalIcon } from "../art";
import { MapPreview } from "../board";
import { useCatalog } from "../connection";
import { AllQuests } from "../front/AllQuests";
import { Difficulty, Measured } from "../front/QuestCards";
import { useQuestLabel } from "../front/ruleSets";
import { GoalText, SpecialRuleText } from "../goals";
import { useWords } from "../i18n";
import { Button, Dialog, Panel, Section } from "../ui";
import styles from "./Quest.module.css";
import { useLobby } from "./useLobby";

export function Quest({ className, children }: { className?: string; children: ReactNode }) {
  const { t } = useTranslation("lobby");
  const { t: front } = useTranslation("front");
  const { t: goals } = useTranslation("goals");
  const words = useWords();
  const { quest, isHost } = useLobby();
  const label = useQuestLabel();
  const view = quest.preview;
  const next = useCatalog().quests.find(({ id }) => id === view.quest.next);
  const { briefing, special } = view.quest;
  return (
    <Panel title={label(quest)} className={className}>
      <div className={styles.top}>
        <div>
          <h3>{words(quest.name)}</h3>
          <p>
            <Difficulty of={quest} /> · {front("quest.minutes", { minutes: quest.minutes })}
            <Measured of={quest} className={styles.measured} />
          </p>
        </div>
        {isHost && <ChangeQuest />}
      </div>
      <div className={styles.map} role="img" aria-label={t("quest.map")}>
        <MapPreview view={view} detail="marks" />
      </div>
      <Section title={t("quest.goals")} className={styles.goals}>
        <ol>
          {view.goals.map((goal) => (
            <li key={JSON.stringify(goal)}>
              <GoalIcon goal={goal} />
              <span>
                <GoalText goal={goal} view={view} />
                {goal.status === "later" && <small>{goals("status.later")}</small>}
              </span>
            </li>
          ))}
        </ol>
      </Section>
      <details className={styles.story}>
        <summary>{t(special.length > 0 ? "quest.storyAndRules" : "quest.story")}</summary>
        <p className={styles.briefing}>{words(briefing)}</p>
        {special.length > 0 && (
          <ul aria-label={t("quest.special")}>
            {special.map((rule) => (
              <li key={JSON.stringify(rule)}>
                <SpecialRuleText rule={rule} />
              </li>
            ))}
          </ul>
        )}
      </details>
      {next && <p className={styles.next}>{t("quest.campaign", { name: words(next.name) })}</p>}
      {children}
    </Panel>
  );
}

function ChangeQuest() {
  const { t } = useTranslation("lobby");
  const { lobby, send } = useLobby();
  const [open, setOpen] = useState(false);

  async function choose(quest: string) {
    if (await send({ op: "choose-quest", quest })) setOpen(false);
  }

  return (
    <Dialog
      wide
      title={t("quest.pick")}
      trigger={<Button size="small">{t("quest.change")}</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      <AllQuests chosen={lobby.quest} onPick={choose} />
    </Dialog>
  );
}
