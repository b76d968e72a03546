import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { useCatalog } from "../connection";
import type { QuestEntry } from "../protocol/types";
import { Button } from "../ui";
import { QuestCards } from "./QuestCards";
import styles from "./QuestCards.module.css";
import { byRuleSet } from "./ruleSets";

interface Props {
  chosen?: string;
  onPick: (quest: string) => void;
}

/** The folder's quests, then the chosen quest's rule set, with a way to jump to those below it. */
export function AllQuests(props: Props) {
  const { t } = useTranslation("front");
  const anchor = useId();
  const { quests, folder } = useCatalog();
  const rank = ({ quests }: { quests: { id: string }[] }) =>
    quests.some(({ id }) => id === props.chosen) ? 0 : 1;
  const sets = byRuleSet(quests).sort((one, other) => rank(one) - rank(other));
  return (
    <>
      <QuestGroup title={t("shelf.folder")} quests={folder} {...props} />
      {sets.map(({ rules, quests }, place) => {
        const next = sets[place + 1]?.rules;
        const title = t(`rules.${rules}.name`);
        return (
          <QuestGroup key={rules} id={anchor + rules} title={title} quests={quests} {...props}>
            {next && (
              <Button
                size="small"
                onClick={() => document.getElementById(anchor + next)?.scrollIntoView()}
              >
                {t(`rules.${next}.short`)} ↓
              </Button>
            )}
          </QuestGroup>
        );
      })}
    </>
  );
}

interface GroupProps extends Props {
  title: string;
  quests: QuestEntry[];
  id?: string;
  /** Shown beside the title. */
  children?: ReactNode;
}

export function QuestGroup({ title, id, children, ...cards }: GroupProps) {
  if (cards.quests.length === 0) return null;
  return (
    <div id={id} className={styles.group}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {children}
      </div>
      <QuestCards {...cards} />
    </div>
  );
}
