import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { AdviceOverlay, ForecastButton, ForecastPanel } from "../advice";
import { Board } from "../board";
import { Chronicle } from "../chronicle";
import { useRoom, useRoomActions } from "../connection";
import { AttackBox } from "../controls/AttackBox";
import { HintBar } from "../controls/HintBar";
import { select, useSpotlight } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useMarks } from "../controls/useMarks";
import { Dashboard } from "../dashboard";
import { GoalList } from "../goals";
import type { Ask, KeepRolled } from "../protocol/types";
import { ArrangePanel, KeepResults, panelFor } from "../questions";
import { Button, Panel } from "../ui";
import "./city.css";
import { useTable } from "./context";
import { Ending } from "./Ending";
import { Briefing, QuestDialog } from "./QuestDialog";
import { Reveals } from "./Reveals";
import styles from "./Screen.module.css";
import { Status } from "./Status";
import { Team } from "./Team";
import { TopBar } from "./TopBar";
import { usePhone } from "./useWidth";
import { Warnings } from "./Warnings";

/** Counters, and the Zone that a first touch has proposed. */
const REPEATABLE = "[data-stepper], [data-taker], [data-zone][data-selected]";

function zoneOf(ask: Ask | undefined): string | undefined {
  if (ask?.ask === "zone") return ask.origin;
  return ask && "zone" in ask ? ask.zone : undefined;
}

function Battlefield() {
  const { view } = useTable();
  const events = useRoom((room) => room.events);
  const { point } = useRoomActions();
  const { attack, arranging } = useControls();
  const { marks, aim } = useMarks();
  const phone = usePhone();
  const lit = useSpotlight(({ zone }) => zone) ?? zoneOf(view.question);
  return (
    <Board
      view={view}
      marks={marks}
      aim={aim}
      events={events}
      highlight={lit}
      follow={phone ? (attack?.answer.at ?? lit) : undefined}
      popover={
        attack && !phone
          ? { zone: attack.answer.at, content: <AttackBox offer={attack} /> }
          : undefined
      }
      onBackdrop={() => {
        useSpotlight.setState({ zone: undefined });
        if (!arranging) select();
      }}
      onPing={point}
    >
      <AdviceOverlay />
    </Board>
  );
}

/** What rises over the dashboard: keep rolls just made, my question, my trade, or on a phone my attack. */
function useSheet(): ReactNode {
  const { view, prompt } = useTable();
  const { actor, arranging, attack } = useControls();
  const phone = usePhone();
  const { onEvents } = useRoomActions();
  const [keepRolls, setKeepRolls] = useState<KeepRolled[]>([]);
  useEffect(
    () =>
      onEvents((events) => {
        const rolls = events.filter((event) => event.event === "keep-rolled");
        if (rolls.length > 0) setKeepRolls(rolls);
      }),
    [onEvents],
  );
  const roller = keepRolls[0]?.who;
  if (roller)
    return (
      <KeepResults key={roller} who={roller} rolls={keepRolls} onSeen={() => setKeepRolls([])} />
    );
  if (actor && arranging && prompt?.arranging) {
    return <ArrangePanel who={actor} terms={prompt.arranging} lifted={arranging.lifted} />;
  }
  if (attack && phone) return <AttackBox offer={attack} />;
  return prompt && view.question && panelFor(view.question);
}

function useEscapeKey(): void {
  useEffect(() => {
    // A dialog that closes on the same key has claimed it by now.
    const onKey = ({ key, defaultPrevented }: KeyboardEvent) =>
      key === "Escape" && !defaultPrevented && select();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** The second half of a double click would act again, or answer what the first half brought up. */
function useSingleClicks(): void {
  useEffect(() => {
    function onClick(event: MouseEvent) {
      const meant = event.target instanceof Element && event.target.closest(REPEATABLE);
      if (event.detail < 2 || meant) return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}

export function Screen() {
  const { t } = useTranslation("table");
  const { t: tell } = useTranslation("chronicle");
  const { view } = useTable();
  const { chronicle, seat, version, busy } = useRoom((room) => room);
  const phone = usePhone();
  const sheet = useSheet();
  useEscapeKey();
  useSingleClicks();
  // A panel starts afresh after each input of mine, and keeps its draft through those of others.
  const asking = `${chronicle.findLast((entry) => entry.seat === seat)?.version} ${JSON.stringify(view.question)}`;
  return (
    <main className={styles.screen} data-version={version} data-busy={busy} data-rules={view.rules}>
      <div className={styles.top}>
        <TopBar entries={chronicle} />
      </div>
      <div className={styles.team}>
        <Team />
        {phone && <Reveals />}
      </div>
      <div className={styles.status}>
        <Status />
      </div>
      <div className={styles.board}>
        <Warnings />
        <Battlefield />
        {phone && <ForecastButton />}
      </div>
      {sheet && (
        <div key={asking} className={styles.sheet}>
          {sheet}
        </div>
      )}
      {!(sheet && phone) && (
        <>
          <div className={styles.dashboard}>
            <Dashboard />
          </div>
          <div className={styles.hint} data-hint>
            {view.status === "playing" ? (
              <HintBar />
            ) : (
              <Ending result={view.status} entries={chronicle} />
            )}
          </div>
        </>
      )}
      {!phone && (
        <aside className={styles.side}>
          <ForecastPanel />
          <Panel title={t("quest.goals")}>
            <GoalList view={view} />
            <QuestDialog
              trigger={
                <Button size="small" className={styles.quest}>
                  {t("quest.open")}
                </Button>
              }
            />
          </Panel>
          <Reveals />
          <Panel title={tell("title")} className={styles.chronicle}>
            <Chronicle entries={chronicle} />
          </Panel>
        </aside>
      )}
      <Briefing />
    </main>
  );
}
