import {
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { own } from "../../app/own";
import type { View } from "../../protocol/types";
import { useBoard } from "../context";
import type { Place } from "../geometry/floorplan";
import { type Facing, grow, middle } from "../geometry/shapes";
import { at } from "../layers/place";
import type { Marks } from "../marks";
import { type Foothold, footholdIn, stepFrom, turnPage } from "./compass";
import { readoutOf, titleOf } from "./readout";
import { type Thing, thingsIn } from "./things";
import styles from "./Walker.module.css";

const ARROWS: Partial<Record<string, Facing>> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

interface Props {
  view: View;
  marks?: Marks;
  /** Where a walk begins. */
  home: Place;
  /** Holds the readout, which must not pan with the board. */
  panel: HTMLElement | null;
  onPing?: (zone: string) => void;
}

interface Cursor extends Foothold {
  /** The name of the thing in the Zone, if it is not on the Zone itself. */
  on?: string;
}

const nameOf = ({ kind, id }: Thing) => `${kind} ${id}`;

/** The board's one tab stop: a cursor that walks the Zones, reads them out and presses for them. */
export function Walker({ view, marks, home, panel, onPing }: Props) {
  const { t } = useTranslation("board");
  const { plan, pieces } = useBoard();
  const readout = useId();
  const [walked, setWalked] = useState<Cursor & { home: Place }>();
  const [focused, setFocused] = useState(false);
  // It goes with the acting Survivor, unless the player is busy looking round.
  const cursor: Cursor = walked && (focused || walked.home === home) ? walked : footholdIn(home);
  const place = plan.places[cursor.zone] ?? home;
  const things = thingsIn(place, view, pieces, marks);
  const thing = things.find((each) => nameOf(each) === cursor.on);
  const mark =
    thing?.mark ?? own(marks?.zones, place.id) ?? things.find((each) => !each.mark.quiet)?.mark;
  const stop = `${place.id} ${thing ? nameOf(thing) : ""}`;

  // Each stop is a new button, since a screen reader speaks when the focus moves.
  const button = useRef<HTMLButtonElement>(null);
  const keepFocus = useEffectEvent((_stop: string) => {
    if (focused) button.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => keepFocus(stop), [stop]);

  const preview = useEffectEvent((_label: string | undefined) => {
    mark?.onHover?.(true);
    return () => mark?.onHover?.(false);
  });
  useEffect(() => (focused ? preview(mark?.label) : undefined), [focused, mark?.label]);

  function destination({ key, shiftKey }: KeyboardEvent): Cursor | undefined {
    const facing = ARROWS[key];
    const { zone, at } = cursor;
    if (facing) return stepFrom(plan, { zone, at }, facing);
    if (key === "Home") return footholdIn(home);
    if (key === "PageDown" || key === "PageUp")
      return turnPage(plan, { zone, at }, key === "PageDown" ? 1 : -1);
    if (key !== " ") return undefined;
    const round = [undefined, ...things];
    const next = round.at((round.indexOf(thing) + (shiftKey ? -1 : 1)) % round.length);
    return { zone, at, on: next && nameOf(next) };
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = destination(event);
    if (next) setWalked({ ...next, home });
    else if (event.code === "KeyP") onPing?.(place.id);
    // A key held down would act again and again.
    else if (!(event.key === "Enter" && event.repeat)) return;
    event.preventDefault();
  }

  const title = thing?.mark.label ?? titleOf(place, view);
  const tokens = pieces.flatMap(({ zone, item }) => (zone === place.id ? [item] : []));
  const lines = thing ? [titleOf(place, view)] : readoutOf(place, view, tokens);
  return (
    <div role="application" aria-label={t("walk.title")} aria-describedby={`${readout}-keys`}>
      <button
        key={stop}
        ref={button}
        type="button"
        className={styles.cursor}
        style={at(thing?.rect ?? grow(place.main, -3))}
        data-walk={place.id}
        data-on={thing && nameOf(thing)}
        aria-label={title}
        aria-describedby={readout}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => event.key === " " && event.preventDefault()}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onClick={(event) => {
          event.stopPropagation();
          mark?.onPick("keyboard");
        }}
      />
      {panel &&
        focused &&
        createPortal(
          <div
            className={styles.readout}
            data-readout={middle(place.main).x < middle(plan.bounds).x ? "right" : "left"}
          >
            <b>{title}</b>
            <p id={readout}>
              {mark && !thing && <em>{t("walk.enter", { action: mark.label })} </em>}
              {lines.map((line) => `${line}. `).join("")}
            </p>
            <small id={`${readout}-keys`}>{t("walk.keys")}</small>
          </div>,
          panel,
        )}
    </div>
  );
}
