import { type FocusEvent, type KeyboardEvent, useRef } from "react";
import { CELL, contains, middle } from "../../board/geometry/shapes";
import { blockBox, shiftBlock } from "./block";
import { finishStroke, type Grip, usePen } from "./hand";
import type { XY } from "./model/grid";
import { cellUnder, middleOf } from "./model/strokes";
import { rectOf, type Scene } from "./scene";
import { TOOLS } from "./tools";
import type { Camera } from "./useDeskCamera";

const ARROWS: Record<string, XY> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** How far from a cell's middle the cursor stands when it is on one of its sides. */
const TO_A_SIDE = 0.45;

const step = (from: XY, way: XY, by = 1): XY => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});

/** Handlers that make strokes of the keys. The cursor is on a cell, and faces one of its sides. */
export function useCursor(scene: Scene, grip: Grip, camera: Camera) {
  const facing = useRef<XY>({ x: 1, y: 0 });
  const left = useRef<XY>(undefined);
  const onSides = TOOLS[grip.tool].takes === "edges";

  function here(): XY {
    const seen = camera.inView();
    const centre = seen ? { x: middle(seen).x / CELL, y: middle(seen).y / CELL } : { x: 0, y: 0 };
    return middleOf(cellUnder(usePen.getState().at ?? left.current ?? centre));
  }

  function stand(cell: XY, stroke?: XY[]): XY {
    const at = onSides ? step(cell, facing.current, TO_A_SIDE) : cell;
    left.current = cell;
    usePen.setState({ at, stroke, byKeys: true });
    camera.reveal(rectOf({ x: cell.x - 0.5, y: cell.y - 0.5, width: 1, height: 1 }));
    return at;
  }

  function finish(removing = grip.removing) {
    const { stroke } = usePen.getState();
    const at = stand(here());
    finishStroke(scene, { ...grip, removing }, stroke ?? [at]);
  }

  function move(way: XY, dragging: boolean) {
    const [from, { stroke }] = [here(), usePen.getState()];
    const turning = onSides && (dragging || way !== facing.current);
    facing.current = way;
    if (turning) {
      stand(from);
      if (dragging) finish();
    } else {
      const to = step(from, way);
      const drags = dragging && TOOLS[grip.tool].takes === "cells";
      stand(to, drags ? [...(stroke ?? [from]), to] : undefined);
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const way = ARROWS[key];
    if (ctrlKey || metaKey || altKey) return;
    if (way && blockBox()) shiftBlock(way);
    else if (way) move(way, shiftKey);
    else if (key === "Enter" && !repeat) finish();
    else if (["Delete", "Backspace"].includes(key) && TOOLS[grip.tool].remove) finish(true);
    else return;
    event.preventDefault();
  }

  function onKeyUp({ key }: KeyboardEvent) {
    const { stroke, byKeys } = usePen.getState();
    if (key === "Shift" && stroke && byKeys) finish();
  }

  function onFocus({ target }: FocusEvent) {
    const [seen, { x, y }] = [camera.inView(), here()];
    // The view stays where it was put, and the cursor comes to it.
    if (seen && !contains(seen, rectOf({ x, y, width: 0, height: 0 }))) left.current = undefined;
    if (target.matches(":focus-visible")) stand(here());
  }

  function onBlur() {
    if (usePen.getState().byKeys) usePen.setState({}, true);
  }

  return { onKeyDown, onKeyUp, onFocus, onBlur };
}
