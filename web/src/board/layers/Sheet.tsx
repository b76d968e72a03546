import clsx from "clsx";
import type { ReactNode } from "react";
import type { Rect } from "../geometry/shapes";
import { at } from "./place";
import styles from "./Sheet.module.css";

interface Props {
  /** What it covers, in board units. Its children draw in board units too. */
  rect: Rect;
  /** Set where its parent stands on the same `rect`, and not at the board's origin. */
  nested?: boolean;
  className?: string;
  children: ReactNode;
}

export function Sheet({ rect, nested, className, children }: Props) {
  return (
    <svg
      aria-hidden
      className={clsx(styles.sheet, className)}
      style={at(rect, nested ? rect : undefined)}
      viewBox={`${rect.x} ${rect.y} ${rect.width} ${rect.height}`}
    >
      {children}
    </svg>
  );
}
