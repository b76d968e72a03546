import clsx from "clsx";
import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import Speech from "~icons/game-icons/chat-bubble";
import Cog from "~icons/game-icons/cog";
import House from "~icons/game-icons/house";
import Knapsack from "~icons/game-icons/knapsack";
import { GoalIcon, Icon } from "../art";
import { CallControls } from "../call";
import { Unread, useUnread } from "../chat";
import { Chronicle } from "../chronicle";
import { useCatalog } from "../connection";
import { levelColor, levelsOf } from "../dashboard/levels";
import { useShownChronicle } from "../film";
import { GoalProgress } from "../goals/GoalList";
import { goalName, goalWords } from "../goals/words";
import { useWords } from "../i18n";
import { region } from "../keyboard/focus";
import type { ClockView, Phase } from "../protocol/types";
import { RulesButton } from "../reference";
import { Dialog } from "../ui";
import { useTable } from "./context";
import { openDialog, useDialog } from "./dialogs";
import { RoomDialog } from "./RoomDialog";
import { SettingsMenu } from "./SettingsMenu";
import styles from "./TopBar.module.css";
import { useLaptop, usePhone } from "./useWidth";

const PHASES = ["players", "activation", "spawn"] as const satisfies Phase[];
const MOST_GOALS = 3;

function Tool({ name, ...button }: ComponentProps<"button"> & { name: string }) {
  return (
    <button
      type="button"
      className={styles.tool}
      aria-label={name}
      aria-haspopup="dialog"
      title={name}
      {...button}
    />
  );
}

/** For a phone, which has no side column. */
function ChronicleDialog() {
  const { t } = useTranslation("table");
  const entries = useShownChronicle();
  const unread = useUnread();
  return (
    <Dialog
      title={t("top.chat")}
      {...useDialog("chronicle")}
      trigger={
        <Tool name={unread > 0 ? t("top.unread", { unread }) : t("top.chat")}>
          <Speech aria-hidden />
          <Unread />
        </Tool>
      }
    >
      <div className={styles.chronicle}>
        <Chronicle entries={entries} onPoint={() => openDialog(undefined)} />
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

/** The goals, the Danger Level and the Spawn tokens. It opens the quest's page. */
function Standing() {
  const { t } = useTranslation("table");
  const { view, box } = useTable();
  const { goals, danger, spawn_limit: limit } = view;
  const spelled = useLaptop();
  const tokens = view.spawns.filter(({ active }) => active).length;
  const levels = levelsOf(box).map(({ level }) => level);
  const current = goals.find(({ status }) => status === "open") ?? goals.at(-1);
  const first = Math.min(current ? goals.indexOf(current) : 0, goals.length - MOST_GOALS);
  const shown = goals.slice(Math.max(first, 0)).slice(0, MOST_GOALS);
  return (
    <button
      type="button"
      className={styles.pills}
      title={t("quest.open")}
      aria-haspopup="dialog"
      data-coach="goals"
      data-spelled={spelled || undefined}
      onClick={() => openDialog("quest")}
    >
      {shown.map((goal, place) => (
        <span
          key={place}
          className={styles.goal}
          title={goalWords(goal, view)}
          data-status={goal.status}
          data-current={goal === current || undefined}
        >
          <GoalIcon goal={goal} />
          <span className={styles.label}>
            {spelled && goal.status === "open" ? goalWords(goal, view) : goalName(goal)}
          </span>
          <GoalProgress goal={goal} />
        </span>
      ))}
      {shown.length < goals.length && (
        <span className={styles.goal}>+{goals.length - shown.length}</span>
      )}
      <span style={{ color: levelColor(danger) }}>
        <span aria-hidden className={styles.gauge}>
          {levels.map((level, step) => (
            <i key={level} data-reached={step <= levels.indexOf(danger) || undefined} />
          ))}
        </span>
        <span className={styles.label}>{t("top.danger")}</span>
        <b className={styles.level}>{t(`top.level.${danger}`)}</b>
      </span>
      <span className={styles.spawns} data-full={tokens >= (limit ?? Infinity) || undefined}>
        <Icon name="spawn" />
        <span className={styles.label}>{t("top.spawns")}</span>
        <b>{limit === undefined ? tokens : `${tokens} / ${limit}`}</b>
      </span>
    </button>
  );
}

export function TopBar({ className }: { className?: string }) {
  const { t } = useTranslation("table");
  const words = useWords();
  const phone = usePhone();
  const { view } = useTable();
  const number = useCatalog().quests.find(({ id }) => id === view.quest.id)?.number;
  return (
    <header className={clsx(styles.bar, className)} {...region("top")}>
      <div className={styles.when}>
        <h1>
          {number !== undefined && <b>{t("top.quest", { number })} · </b>}
          {words(view.quest.name)}
        </h1>
        {view.round > 0 && (
          <p className={styles.round}>
            {t("top.round")} <b>{view.round}</b>
          </p>
        )}
        {view.clock && <Clock clock={view.clock} />}
      </div>
      <ol className={styles.phases}>
        {(view.phase === "keep" ? [view.phase] : PHASES).map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
            {t(`top.${phase}`)}
          </li>
        ))}
      </ol>
      <Standing />
      <div className={styles.tools}>
        <CallControls tight={phone} />
        {phone ? (
          <ChronicleDialog />
        ) : (
          <>
            <Tool name={t("gear")} onClick={() => openDialog("gear")}>
              <Knapsack aria-hidden />
            </Tool>
            <RulesButton compact className={styles.tool} />
            <RoomDialog
              trigger={
                <Tool name={t("top.room")}>
                  <House aria-hidden />
                </Tool>
              }
            />
          </>
        )}
        <Tool name={t("top.menu")} onClick={() => openDialog("settings")}>
          <Cog aria-hidden />
        </Tool>
      </div>
      <SettingsMenu />
    </header>
  );
}
