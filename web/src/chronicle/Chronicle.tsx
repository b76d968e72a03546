import { memo, useState } from "react";
import { useTranslation } from "react-i18next";
import Knapsack from "~icons/game-icons/knapsack";
import MagnifyingGlass from "~icons/game-icons/magnifying-glass";
import Upgrade from "~icons/game-icons/upgrade";
import { CardIcon, Icon, survivorColor, ZombieIcon, zombieColor } from "../art";
import { useSpotlight } from "../controls/selection";
import { useLanguage } from "../i18n";
import type { Entry } from "../protocol/types";
import { useTable } from "../table/context";
import { Dice } from "../table/Dice";
import { Button } from "../ui";
import styles from "./Chronicle.module.css";
import { type Emblem, isNews, type Line, linesOf, type Setting } from "./lines";
import { Sentence } from "./Sentence";

/** Inputs shown at first, and added by each press of "earlier". */
const PAGE = 80;

function EmblemIcon({ emblem }: { emblem: Emblem }) {
  if ("card" in emblem) return <CardIcon card={emblem.card} />;
  if ("zombie" in emblem) return <ZombieIcon kind={emblem.zombie} />;
  if (emblem.sign === "search") return <MagnifyingGlass aria-hidden />;
  if (emblem.sign === "gear") return <Knapsack aria-hidden />;
  if (emblem.sign === "rise") return <Upgrade aria-hidden />;
  return <Icon name={emblem.sign} />;
}

function tint({ emblem, who }: Line): string | undefined {
  if (emblem && "zombie" in emblem) return zombieColor(emblem.zombie);
  return who && survivorColor(who);
}

function Row({ line, onPoint }: { line: Line; onPoint?: () => void }) {
  const { text, style, emblem, zone, dice } = line;
  if (style === "round" || style === "phase") return <h3 className={styles[style]}>{text}</h3>;
  const body = (
    <>
      <span className={styles.emblem} style={{ color: tint(line) }}>
        {emblem && <EmblemIcon emblem={emblem} />}
      </span>
      <span>
        <Sentence line={line} />
        {dice && <Dice dice={dice} size={20} allOut={line.allOut} />}
      </span>
    </>
  );
  if (zone === undefined || style === "detail") {
    return (
      <p className={styles.line} data-style={style}>
        {body}
      </p>
    );
  }
  const light = () => useSpotlight.setState({ zone });
  const dim = () => useSpotlight.setState({ zone: undefined });
  return (
    <button
      type="button"
      className={styles.line}
      data-style={style}
      onClick={() => {
        light();
        onPoint?.();
      }}
      onFocus={light}
      onBlur={dim}
      onMouseEnter={light}
      onMouseLeave={onPoint ? undefined : dim}
    >
      {body}
    </button>
  );
}

interface PassageProps {
  entry: Entry;
  setting: Setting;
  onPoint?: () => void;
}

/** What one input led to. Its words never change, except with the language. */
const Passage = memo(
  function Passage({ entry, setting, onPoint }: PassageProps) {
    useLanguage();
    return entry.events
      .filter(isNews)
      .flatMap((event) => linesOf(event, setting, entry.events))
      .map((line, index) => <Row key={index} line={line} onPoint={onPoint} />);
  },
  (before, after) => before.entry === after.entry,
);

interface Props {
  entries: readonly Entry[];
  /** A line was pressed, and its Zone is lit. */
  onPoint?: () => void;
}

export function Chronicle({ entries, onPoint }: Props) {
  const { t } = useTranslation("chronicle");
  const { view, box } = useTable();
  const [shown, setShown] = useState(PAGE);
  const setting = { board: view.board, goals: view.goals, box };
  return (
    <div className={styles.scroll}>
      <div role="log" aria-label={t("title")} className={styles.log}>
        {entries.length > shown && (
          <Button size="small" onClick={() => setShown(shown + PAGE)}>
            {t("earlier")}
          </Button>
        )}
        {entries.slice(-shown).map((entry) => (
          <Passage key={entry.version} entry={entry} setting={setting} onPoint={onPoint} />
        ))}
      </div>
    </div>
  );
}
