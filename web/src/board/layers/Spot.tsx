import clsx from "clsx";
import { type CSSProperties, type ReactNode, useRef } from "react";
import type { Mark, Pointer } from "../marks";
import styles from "./Spot.module.css";

interface Props {
  mark?: Mark;
  /** What the thing is, for those who cannot see it. */
  description?: string;
  className?: string;
  style?: CSSProperties;
  children?: ReactNode;
  /** Data attributes that name the button. */
  hooks?: Record<`data-${string}`, string>;
}

/** A thing on the board: a button while it is marked, and otherwise transparent to clicks. */
export function Spot({ mark, description, className, hooks, ...rest }: Props) {
  // Not every browser says on a click what made it.
  const pressedBy = useRef<Pointer>("mouse");
  if (!mark) {
    const role = description ? { role: "img", "aria-label": description } : { "aria-hidden": true };
    return <span className={clsx(styles.spot, className)} {...role} {...rest} />;
  }
  const { label, quiet, suggested, selected, onPick, onHover } = mark;
  return (
    <button
      type="button"
      className={clsx(styles.spot, styles.button, className)}
      // The keyboard comes by way of the Walker.
      tabIndex={-1}
      aria-label={label}
      title={description ? `${label}\n${description}` : label}
      data-offered={quiet ? undefined : ""}
      data-suggested={suggested ? "" : undefined}
      data-selected={selected ? "" : undefined}
      onPointerDown={({ pointerType }) => {
        pressedBy.current = pointerType === "mouse" ? "mouse" : "touch";
      }}
      onClick={(event) => {
        event.stopPropagation();
        onPick(event.detail === 0 ? "keyboard" : pressedBy.current);
      }}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && onHover?.(true)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onHover?.(false)}
      {...hooks}
      {...rest}
    />
  );
}
