import { type PointerEvent, useEffect, useRef } from "react";
import { finishStroke, type Grip, usePen } from "./hand";
import type { Scene } from "./scene";
import type { Camera, OnScreen } from "./useDeskCamera";

/** A press that travels further than this many pixels is no click. */
const CLICK_DISTANCE = 8;
const LONGEST_FRAME_MS = 50;
const [LEFT, RIGHT] = [0, 2];

/** Handlers that make strokes of a mouse, a pen or a finger. What `pans` is only a click. */
export function usePointer(scene: Scene, grip: Grip, camera: Camera, pans: () => boolean) {
  const press = useRef<{ x: number; y: number; travelled?: boolean }>(undefined);

  const latest = useRef<OnScreen>(undefined);
  const drawing = usePen(({ stroke, byKeys }) => stroke !== undefined && !byKeys);

  // A stroke that reaches the edge of the view takes the view along.
  useEffect(() => {
    if (!drawing) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function creep(now) {
      const [{ stroke }, pointer] = [usePen.getState(), latest.current];
      const ms = Math.min(now - last, LONGEST_FRAME_MS);
      if (stroke && pointer && press.current?.travelled && camera.follow(pointer, ms)) {
        const at = camera.onDesk(pointer);
        usePen.setState({ at, stroke: [...stroke, at] });
      }
      [last, frame] = [now, requestAnimationFrame(creep)];
    });
    return () => cancelAnimationFrame(frame);
  }, [drawing, camera]);

  function abandon() {
    press.current = undefined;
    usePen.setState({}, true);
  }

  function onPointerDown(event: PointerEvent) {
    // A second finger makes a pinch of it.
    if (!event.isPrimary) return abandon();
    const at = camera.onDesk(event);
    const draws = event.button === LEFT && !pans();
    press.current = { x: event.clientX, y: event.clientY };
    if (draws) event.currentTarget.setPointerCapture(event.pointerId);
    usePen.setState({ at, stroke: draws ? [at] : undefined }, true);
  }

  function onPointerMove(event: PointerEvent) {
    const [{ stroke }, pressed] = [usePen.getState(), press.current];
    if (
      pressed &&
      Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > CLICK_DISTANCE
    )
      pressed.travelled = true;
    const at = camera.onDesk(event);
    latest.current = { clientX: event.clientX, clientY: event.clientY };
    if (pressed && stroke) {
      if (pressed.travelled) usePen.setState({ at, stroke: [...stroke, at] });
    } else usePen.setState(event.buttons ? {} : { at }, true);
  }

  function onPointerUp(event: PointerEvent) {
    const [{ stroke }, pressed, at] = [usePen.getState(), press.current, camera.onDesk(event)];
    press.current = undefined;
    usePen.setState(event.pointerType === "touch" ? {} : { at }, true);
    if (!pressed || ![LEFT, RIGHT].includes(event.button)) return;
    const removing = grip.removing || event.button === RIGHT;
    if (stroke || !pressed.travelled) finishStroke(scene, { ...grip, removing }, stroke ?? [at]);
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: abandon,
    onPointerLeave: abandon,
    onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
  };
}
