import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import Rewind from "~icons/game-icons/anticlockwise-rotation";
import CardExchange from "~icons/game-icons/card-exchange";
import MagnifyingGlass from "~icons/game-icons/magnifying-glass";
import Hourglass from "~icons/game-icons/sands-of-time";
import { useFatalEnd } from "../advice/useForecast";
import { Icon } from "../art";
import { isLure } from "../controls/gesture";
import { offersOf } from "../controls/offers";
import { select, useSelection } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useContent } from "../i18n/content";
import { SHORTCUTS } from "../keyboard/shortcuts";
import { useTable } from "../table/context";
import { listed } from "../table/words";
import { Button } from "../ui";
import styles from "./Actions.module.css";
import { repeated } from "./repeated";

/** The Actions left to whoever's turn it is. */
export function ActionsLeft() {
  const { t } = useTranslation("dashboard");
  const c = useContent();
  const { turn } = useTable().view;
  if (!turn) return <div className={styles.left} />;
  const pips = Array.from({ length: Math.max(turn.of, turn.actions) }, (_, pip) => pip);
  const free = turn.free.map(({ source, kinds }) =>
    source === "trade" ? t("free.trade") : kinds.map((kind) => t(`free.${kind}`)).join("/"),
  );
  return (
    <div className={styles.left} data-coach="actions">
      <p className={styles.count}>
        <b>{turn.actions}</b> <span>{t("of", { of: turn.of })}</span>
      </p>
      <p aria-hidden className={styles.pips}>
        {pips.map((pip) => (
          <i key={pip} data-spent={pip >= turn.actions || undefined} />
        ))}
      </p>
      {free.length > 0 && (
        <p className={styles.free} title={listed(turn.free.map(({ source }) => c.source(source)))}>
          {t("free.list", {
            actions: [...new Set(free)]
              .map((thing) => repeated(thing, free.filter((other) => other === thing).length))
              .join(", "),
          })}
        </p>
      )}
    </div>
  );
}

interface ActionProps {
  name: "attack" | "search" | "noise" | "arrange";
  icon: ReactNode;
  label: string;
  pressed?: boolean;
  /** Undefined when it is not on offer. */
  onPress: (() => void) | undefined;
}

/** Greyed, it can still be pressed, and then says why. */
function Action({ name, icon, label, pressed, onPress }: ActionProps) {
  const { t: why } = useTranslation("refusals");
  const { prompt } = useTable();
  const [key] = SHORTCUTS.turn[name].keys;
  // A lure is on offer by its card alone, so the rules give no reason for this button.
  const barred = onPress ? undefined : prompt?.barred && (prompt.barred[name] ?? "no-target");
  return (
    <Button
      className={styles.action}
      data-do={name}
      disabled={!onPress && !barred}
      data-barred={!onPress || undefined}
      aria-description={barred && why(barred)}
      title={barred ? why(barred) : `${label} (${key})`}
      aria-pressed={pressed}
      aria-keyshortcuts={key}
      onClick={
        onPress ?? (() => barred && select({ notice: { about: "action", name, reason: barred } }))
      }
    >
      {icon}
      {label}
    </Button>
  );
}

export function Actions() {
  const { t } = useTranslation("dashboard");
  const { view, prompt, canUndo, play, undo } = useTable();
  const { attack, arranging } = useControls();
  const ending = useSelection((selection) => selection.ending);
  const strike = offersOf(prompt, "attack").find(({ answer }) => !isLure(answer, view));
  const [search] = offersOf(prompt, "search");
  const [noise] = offersOf(prompt, "noise");
  const [end] = offersOf(prompt, "end-turn");
  const fatal = useFatalEnd();
  const regret = fatal || Boolean(view.turn?.actions) || offersOf(prompt, "escape").length > 0;
  return (
    <div className={styles.actions}>
      <Action
        name="attack"
        icon={<Icon name="attack" />}
        label={t("attack")}
        pressed={attack !== undefined}
        onPress={strike && (() => select(attack ? {} : { attack: { zone: strike.answer.at } }))}
      />
      <Action
        name="search"
        icon={<MagnifyingGlass aria-hidden />}
        label={t("search")}
        onPress={search && (() => play(search.answer))}
      />
      <Action
        name="noise"
        icon={<Icon name="noise" />}
        label={t("noise")}
        onPress={noise && (() => play(noise.answer))}
      />
      <Action
        name="arrange"
        icon={<CardExchange aria-hidden />}
        label={t(prompt?.arranging?.partners.length ? "trade" : "arrange")}
        pressed={arranging !== undefined}
        onPress={prompt?.arranging && (() => select(arranging ? {} : { arranging: {} }))}
      />
      <Button className={styles.undo} data-do="undo" disabled={!canUndo} onClick={undo}>
        <Rewind aria-hidden />
        {t("undo")}
      </Button>
      <Button
        // Each turn has a button of its own, so that the focus never waits on the next one's.
        key={`${view.round} ${view.turn?.who} ${view.question?.ask}`}
        className={styles.end}
        data-do="end-turn"
        data-mood={end && (ending ? "sure" : regret ? undefined : "due")}
        disabled={!end}
        onClick={() => (regret && !ending ? select({ ending: true }) : end && play(end.answer))}
      >
        <Hourglass aria-hidden />
        {t(end && ending ? "end-anyway" : "end-turn")}
      </Button>
    </div>
  );
}
