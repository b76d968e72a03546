import type { ReactNode } from "react";
import Speech from "~icons/game-icons/chat-bubble";
import Knapsack from "~icons/game-icons/knapsack";
import MagnifyingGlass from "~icons/game-icons/magnifying-glass";
import Marker from "~icons/game-icons/position-marker";
import Upgrade from "~icons/game-icons/upgrade";
import { CardIcon, Icon, survivorColor, ZombieIcon, zombieColor } from "../art";
import { Spoken } from "../chat/Spoken";
import type { Remark } from "../chat/talk";
import { useSpotlight } from "../controls/selection";
import { Dice } from "../table/Dice";
import styles from "./Chronicle.module.css";
import type { Emblem, Line } from "./lines";
import { Sentence } from "./Sentence";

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

interface Pointing {
  /** A line was pressed, and its Zone is lit. */
  onPoint?: () => void;
}

export function LineRow({ line, onPoint }: { line: Line } & Pointing) {
  const { text, style, emblem, zone, dice, why } = line;
  if (style === "round" || style === "phase") return <h3 className={styles[style]}>{text}</h3>;
  return (
    <Row zone={style === "detail" ? undefined : zone} style={style} onPoint={onPoint}>
      <span className={styles.emblem} style={{ color: tint(line) }}>
        {emblem && <EmblemIcon emblem={emblem} />}
      </span>
      <span>
        <Sentence line={line} />
        {dice && <Dice dice={dice} size={20} allOut={line.allOut} />}
        {why && <small className={styles.why}> {why}</small>}
      </span>
    </Row>
  );
}

export function RemarkRow({ remark, onPoint }: { remark: Remark } & Pointing) {
  const zone = "zone" in remark ? remark.zone : undefined;
  return (
    <Row zone={zone} style="remark" onPoint={onPoint}>
      <span className={styles.emblem}>
        {"text" in remark && <Speech aria-hidden />}
        {zone !== undefined && <Marker aria-hidden />}
      </span>
      <Spoken remark={remark} />
    </Row>
  );
}

interface RowProps extends Pointing {
  zone: string | undefined;
  style: Line["style"] | "remark";
  children: ReactNode;
}

function Row({ zone, style, onPoint, children }: RowProps) {
  if (zone === undefined) {
    return (
      <p className={styles.line} data-style={style}>
        {children}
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
      {children}
    </button>
  );
}
