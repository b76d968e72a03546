import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Skull from "~icons/game-icons/death-skull";
import { useWords } from "../i18n";
import type { QuestEntry } from "../protocol/types";
import styles from "./QuestCards.module.css";
import { useQuestLabel } from "./ruleSets";
import { Town } from "./Town";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

interface Props {
  quests: QuestEntry[];
  chosen?: string;
  onPick: (quest: string) => void;
}

export function QuestCards({ quests, chosen, onPick }: Props) {
  const { t } = useTranslation("front");
  const words = useWords();
  const label = useQuestLabel();
  return (
    <ul className={styles.cards}>
      {quests.map((quest) => (
        <li key={quest.id}>
          <button
            type="button"
            className={styles.card}
            aria-current={quest.id === chosen}
            onClick={() => onPick(quest.id)}
          >
            <span className={styles.map} aria-hidden>
              <Town view={quest.preview} />
            </span>
            <span className={styles.number} data-set={quest.rules}>
              {label(quest)}
            </span>
            <span className={styles.name}>{words(quest.name)}</span>
            <span className={styles.facts}>
              <Difficulty of={quest} />
              <span>{t("quest.minutes", { minutes: quest.minutes })}</span>
            </span>
            <Measured of={quest} className={styles.measured} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Difficulty({ of: { difficulty } }: { of: QuestEntry }) {
  const { t } = useTranslation("front");
  const rank = DIFFICULTIES.indexOf(difficulty);
  return (
    <span className={styles.difficulty}>
      {DIFFICULTIES.map((step, index) => (
        <Skull key={step} aria-hidden className={clsx(index <= rank && styles.lit)} />
      ))}
      <span>{t(`quest.${difficulty}`)}</span>
    </span>
  );
}

/** How often the planning bot wins the quest, where that has been measured. */
export function Measured({ of: { measured }, className }: { of: QuestEntry; className?: string }) {
  const { t } = useTranslation("front");
  if (!measured?.games) return null;
  return (
    <span className={className} title={t("quest.measuredIn", { ...measured })}>
      {t("quest.measured", { percent: Math.round((100 * measured.wins) / measured.games) })}
    </span>
  );
}
