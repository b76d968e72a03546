import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { ForecastButton, ForecastPanel } from "../advice";
import { Chronicle } from "../chronicle";
import { useRoom } from "../connection";
import { HintBar } from "../controls/HintBar";
import { useSelection } from "../controls/selection";
import { Dashboard } from "../dashboard";
import { useFilming, useShownChronicle } from "../film";
import { GoalList } from "../goals";
import { region, useKeptFocus } from "../keyboard/focus";
import { KeysDialog } from "../keyboard/KeysDialog";
import { useShortcuts } from "../keyboard/useShortcuts";
import { Panel } from "../ui";
import { Battlefield } from "./Battlefield";
import "./city.css";
import { useTable } from "./context";
import { openDialog } from "./dialogs";
import { Ending } from "./Ending";
import { QuestDialog } from "./QuestDialog";
import styles from "./Screen.module.css";
import { Status } from "./Status";
import { Team } from "./Team";
import { TeamGear } from "./TeamGear";
import { TopBar } from "./TopBar";
import { useSheet } from "./useSheet";
import { useSingleClicks } from "./useSingleClicks";
import { usePhone } from "./useWidth";
import { Warnings } from "./Warnings";
import { Welcome } from "./Welcome";

function Hint() {
  const { t } = useTranslation("table");
  const { status } = useTable().view;
  const chronicle = useRoom((room) => room.chronicle);
  const held = useSelection((selection) => selection.held);
  const filming = useFilming();
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    // What can be done with a card is here, which is many a Tab from the card.
    if (held && document.querySelector(":focus-visible")) frame.current?.focus();
  }, [held]);
  return (
    <section
      ref={frame}
      className={styles.hint}
      aria-label={t("hint")}
      data-hint
      {...region("hint")}
    >
      {status === "playing" ? (
        <HintBar />
      ) : (
        !filming && <Ending result={status} entries={chronicle} />
      )}
    </section>
  );
}

function Side() {
  const { t } = useTranslation("table");
  const { t: tell } = useTranslation("chronicle");
  const { view } = useTable();
  const chronicle = useShownChronicle();
  return (
    <div className={styles.side} {...region("side")}>
      <ForecastPanel />
      <Panel title={t("quest.goals")} className={styles.goals}>
        <GoalList view={view} brief />
      </Panel>
      <Panel title={tell("title")} className={styles.chronicle}>
        <Chronicle entries={chronicle} />
      </Panel>
    </div>
  );
}

export function Screen() {
  const { view } = useTable();
  const { chronicle, seat, version, busy } = useRoom((room) => room);
  const phone = usePhone();
  const sheet = useSheet();
  useShortcuts();
  useKeptFocus();
  useSingleClicks();
  useEffect(() => () => openDialog(undefined), []);
  // A panel starts afresh after each input of mine, and keeps its draft through those of others.
  const mine = chronicle.findLast((entry) => entry.seat === seat)?.version;
  const asking = JSON.stringify([mine, { ...view.question, suggested: undefined }]);
  return (
    <main className={styles.screen} data-version={version} data-busy={busy} data-rules={view.rules}>
      <TopBar className={styles.top} />
      <div className={styles.team} {...region("team")}>
        <Team />
      </div>
      <div className={styles.status}>
        <Status />
      </div>
      <div className={styles.board} {...region("board")}>
        <Warnings />
        <Battlefield />
        {phone && (!sheet || view.question?.ask === "action") && <ForecastButton />}
      </div>
      {sheet && (
        <div key={asking} className={styles.sheet}>
          {sheet}
        </div>
      )}
      {!(sheet && phone) && (
        <>
          {!phone && <Hint />}
          <div className={styles.dashboard}>
            <Dashboard />
          </div>
          {phone && <Hint />}
        </>
      )}
      {!phone && <Side />}
      <QuestDialog />
      <TeamGear />
      <KeysDialog />
      <Welcome />
    </main>
  );
}
