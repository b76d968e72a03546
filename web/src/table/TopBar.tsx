import { useState } from "react";
import { useTranslation } from "react-i18next";
import House from "~icons/game-icons/house";
import Scroll from "~icons/game-icons/scroll-unfurled";
import { GoalIcon, Icon } from "../art";
import { CallControls } from "../call";
import { Chronicle } from "../chronicle";
import { useCatalog } from "../connection";
import { levelColor } from "../dashboard/levels";
import { GoalProgress } from "../goals/GoalList";
import { goalName } from "../goals/words";
import { useWords } from "../i18n";
import type { ClockView, Entry, Phase } from "../protocol/types";
import { RulesButton } from "../reference";
import { Dialog, LanguageSwitch } from "../ui";
import { useTable } from "./context";
import { QuestDialog } from "./QuestDialog";
import { RoomDialog } from "./RoomDialog";
import styles from "./TopBar.module.css";
import { usePhone } from "./useWidth";

const PHASES = ["players", "activation", "spawn"] as const satisfies Phase[];

function ChronicleDialog({ entries }: { entries: readonly Entry[] }) {
  const { t } = useTranslation("chronicle");
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title={t("title")}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <button type="button" className={styles.tool} aria-label={t("title")}>
          <Scroll aria-hidden />
        </button>
      }
    >
      <div className={styles.chronicle}>
        <Chronicle entries={entries} onPoint={() => setOpen(false)} />
      </div>
    </Dialog>
  );
}

function Clock({ clock: { hour, night, until } }: { clock: ClockView }) {
  const { t } = useTranslation("table");
  return (
    <p className={styles.clock} data-night={night || undefined}>
      <Icon name={night ? "night" : "day"} />
      <b>{hour}:00</b>
      <span className={styles.label}>{t(night ? "top.night" : "top.day", { until })}</span>
    </p>
  );
}

export function TopBar({ entries }: { entries: readonly Entry[] }) {
  const { t } = useTranslation("table");
  const words = useWords();
  const phone = usePhone();
  const { view } = useTable();
  const number = useCatalog().quests.find(({ id }) => id === view.quest.id)?.number;
  const tokens = view.spawns.filter(({ active }) => active).length;
  const limit = view.spawn_limit;
  return (
    <header className={styles.bar}>
      <h1 data-crowded={view.goals.length > 1 || view.clock !== undefined || undefined}>
        {number !== undefined && <b>{t("top.quest", { number })} · </b>}
        {words(view.quest.name)}
      </h1>
      {view.round > 0 && (
        <p className={styles.round}>
          {t("top.round")} <b>{view.round}</b>
        </p>
      )}
      {view.clock && <Clock clock={view.clock} />}
      <ol className={styles.phases}>
        {(view.phase === "keep" ? [view.phase] : PHASES).map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
            {t(`top.${phase}`)}
          </li>
        ))}
      </ol>
      <QuestDialog
        trigger={
          <button type="button" className={styles.pills} data-coach="goals" title={t("quest.open")}>
            {view.goals.map((goal, place) => (
              <span key={place} className={styles.goal} data-status={goal.status}>
                <GoalIcon goal={goal} />
                <span className={styles.label}>{goalName(goal)}</span>
                <GoalProgress goal={goal} />
              </span>
            ))}
            <span style={{ color: levelColor(view.danger) }}>
              <Icon name="death" />
              <span className={styles.label}>{t("top.danger")}</span>
              <b className={styles.level}>{t(`top.level.${view.danger}`)}</b>
            </span>
            <span
              className={styles.spawns}
              data-full={(limit !== undefined && tokens >= limit) || undefined}
            >
              <Icon name="spawn" />
              <span className={styles.label}>{t("top.spawns")}</span>
              <b>{limit === undefined ? tokens : `${tokens} / ${limit}`}</b>
            </span>
          </button>
        }
      />
      {phone ? <ChronicleDialog entries={entries} /> : <LanguageSwitch />}
      <CallControls />
      <RulesButton compact className={styles.tool} />
      <RoomDialog
        trigger={
          <button
            type="button"
            className={styles.tool}
            aria-label={t("room.open")}
            title={t("room.open")}
          >
            <House aria-hidden />
          </button>
        }
      />
    </header>
  );
}
