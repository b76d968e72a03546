import { useEffect, useRef } from "react";
import { createPortal } from "react-dom";
import styles from "./Coach.module.css";

/** A ring round the first of these that is on the page. It lets every click through. */
export function Pointer({ at }: { at: string[] }) {
  const ring = useRef<HTMLDivElement>(null);
  // Nothing tells when the board pans or a panel rises, so it looks in every frame.
  useEffect(() => {
    let frame = requestAnimationFrame(function follow() {
      frame = requestAnimationFrame(follow);
      const element = ring.current;
      if (!element) return;
      // Not `checkVisibility`, which Safari lacks until 17.4.
      const selector = at.find((each) => document.querySelector(each)?.getClientRects().length);
      const box = selector && document.querySelector(selector)?.getBoundingClientRect();
      element.hidden = !box;
      if (!box) return;
      element.dataset.pointsAt = selector;
      for (const side of ["left", "top", "width", "height"] as const) {
        element.style[side] = `${box[side]}px`;
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [at]);
  return createPortal(<div ref={ring} hidden aria-hidden className={styles.ring} />, document.body);
}
