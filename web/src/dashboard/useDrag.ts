import { type ComponentProps, type PointerEvent, useEffect, useRef } from "react";
import type { Place } from "../controls/arranging";
import styles from "./Slot.module.css";

/** A press that travels further than this many pixels is a drag, and no tap. */
const SLACK = 8;

export interface Drag {
  onLift?: () => void;
  /** With nothing if the card was let go over no slot. */
  onDrop: (place: Place | undefined) => void;
}

function slotUnder({ clientX, clientY }: PointerEvent): Place | undefined {
  const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-slot]");
  const { who, slot } = under?.dataset ?? {};
  return who && slot ? { who, slot } : undefined;
}

/** A copy to follow the pointer, since the card's own panel would clip it. */
function ghostOf(card: HTMLElement): HTMLElement {
  const ghost = card.cloneNode(true) as HTMLElement;
  const { x, y, width, height } = card.getBoundingClientRect();
  for (const name of Object.keys(ghost.dataset)) delete ghost.dataset[name];
  ghost.inert = true;
  ghost.className += ` ${styles.ghost}`;
  ghost.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  return document.body.appendChild(ghost);
}

/** The props that let a card be dragged to a slot, by mouse or by finger. */
export function useDrag(drag: Drag | undefined): Omit<ComponentProps<"span">, "ref"> {
  const press = useRef<{ x: number; y: number; ghost?: HTMLElement }>(undefined);
  const dragged = useRef(false);
  useEffect(() => () => press.current?.ghost?.remove(), []);

  function release() {
    press.current?.ghost?.remove();
    press.current = undefined;
  }

  return {
    style: drag && { touchAction: "none" },
    onPointerDown({ currentTarget, pointerId, button, clientX: x, clientY: y }) {
      release();
      dragged.current = false;
      if (!drag || button !== 0) return;
      press.current = { x, y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ currentTarget, clientX, clientY }) {
      const start = press.current;
      if (!start) return;
      const [x, y] = [clientX - start.x, clientY - start.y];
      if (!start.ghost && Math.hypot(x, y) > SLACK) {
        start.ghost = ghostOf(currentTarget);
        dragged.current = true;
        drag?.onLift?.();
      }
      start.ghost?.style.setProperty("translate", `${x}px ${y}px`);
    },
    onPointerUp(event) {
      if (press.current?.ghost) drag?.onDrop(slotUnder(event));
    },
    onLostPointerCapture: release,
    onClickCapture(event) {
      if (dragged.current && event.detail > 0) event.stopPropagation();
    },
  };
}
