import { type ComponentProps, type MouseEvent, useEffect, useRef } from "react";
import { distance, type Point } from "./geometry/shapes";

const HOLD_MS = 550;
/** A finger that travels further than this many pixels is panning. */
const SLACK = 8;

const spotOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });

/** Popovers are drawn elsewhere, but React passes their events up through the board. */
const isOwn = ({ currentTarget, target }: MouseEvent) => currentTarget.contains(target as Node);

/** Handlers that tell where on the screen a long press or a right click fell. Neither is a click. */
export function usePing(ping: (at: Point) => void): ComponentProps<"div"> {
  const press = useRef<{ at: Point; timer: number }>(undefined);
  const pinged = useRef(false);
  useEffect(() => () => clearTimeout(press.current?.timer), []);

  function forget() {
    clearTimeout(press.current?.timer);
    press.current = undefined;
  }

  function fire(at: Point) {
    forget();
    // Android calls a long press a right click as well.
    if (!pinged.current) ping(at);
    pinged.current = true;
  }

  return {
    onPointerDown(event) {
      forget();
      pinged.current = false;
      if (!event.isPrimary || event.button !== 0 || !isOwn(event)) return;
      const at = spotOf(event);
      press.current = { at, timer: window.setTimeout(() => fire(at), HOLD_MS) };
    },
    onPointerMove(event) {
      if (press.current && distance(press.current.at, spotOf(event)) > SLACK) forget();
    },
    onPointerUp: forget,
    onPointerCancel: forget,
    onPointerLeave: forget,
    onKeyDown() {
      pinged.current = false;
    },
    onContextMenu(event) {
      if (!isOwn(event)) return;
      event.preventDefault();
      fire(spotOf(event));
    },
    onClickCapture(event) {
      if (pinged.current) event.stopPropagation();
      pinged.current = false;
    },
  };
}
