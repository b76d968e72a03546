import { memo, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { Board } from "../board";
import { Log } from "../chat/Log";
import chronicle from "../chronicle/Chronicle.module.css";
import { passageOf, type Setting } from "../chronicle/lines";
import { LineRow } from "../chronicle/Row";
import { useBox } from "../connection";
import { useSpotlight } from "../controls/selection";
import { GoalList } from "../goals";
import { useLanguage, useWords } from "../i18n";
import type { Event, View } from "../protocol/types";
import "../table/city.css";
import { LanguageSwitch, Logo, Panel } from "../ui";
import { Cast } from "./Cast";
import { Controls } from "./Controls";
import type { Still } from "./stills";
import styles from "./Theatre.module.css";
import { usePlayback } from "./usePlayback";

/** Inputs that the chronicle goes back. For earlier ones there is the slider. */
const TOLD = 40;

const Passage = memo(function Passage({ events, setting }: { events: Event[]; setting: Setting }) {
  useLanguage();
  return passageOf(events, setting).map((line, index) => <LineRow key={index} line={line} />);
});

/** A game played back from its views and events. */
export function Theatre({ stills, opening }: { stills: readonly Still[]; opening: View }) {
  const { t } = useTranslation("replay");
  const { t: table } = useTranslation("table");
  const { t: tell } = useTranslation("chronicle");
  const { t: app } = useTranslation("app");
  const words = useWords();
  const box = useBox(opening.rules);
  const playback = usePlayback(stills);
  const spotlit = useSpotlight(({ zone }) => zone);
  const { at, beat } = playback;
  const view = beat?.view ?? stills[at]?.view ?? opening;
  const setting = useMemo(() => ({ ...opening, box }), [opening, box]);
  const from = Math.max(at + 1 - TOLD, 0);
  return (
    <main className={styles.theatre} data-rules={view.rules}>
      <header>
        <Link href="/" title={app("notFound.home")}>
          <Logo />
        </Link>
        <h1>{t("title", { quest: words(view.quest.name) })}</h1>
        <LanguageSwitch />
      </header>
      <Cast view={view} box={box} />
      <div className={styles.board}>
        <Board
          view={view}
          moment={beat}
          behind={beat !== undefined}
          wide={view.phase !== "players"}
          highlight={spotlit}
          follow={spotlit}
          overlay={
            view.status !== "playing" && (
              <p className={styles.result}>{table(`ending.${view.status}`)}</p>
            )
          }
        />
      </div>
      <Controls stills={stills} playback={playback} />
      <div className={styles.side}>
        <Panel title={table("quest.goals")}>
          <GoalList view={view} brief />
        </Panel>
        <Panel title={tell("title")} className={styles.chronicle}>
          <Log label={tell("title")} className={chronicle.log}>
            {stills.slice(from, at + 1).map(({ events }, index) => (
              <Passage
                key={from + index}
                events={beat && from + index === at ? events.slice(0, beat.told) : events}
                setting={setting}
              />
            ))}
          </Log>
        </Panel>
      </div>
    </main>
  );
}
