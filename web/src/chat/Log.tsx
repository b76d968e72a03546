import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Chat.module.css";

interface Props {
  label: string;
  className?: string;
  children: ReactNode;
}

/** Lines that grow at the foot. It is silent: `Bubble` and `Herald` choose what is read aloud. */
export function Log({ label, className, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div role="log" aria-live="off" aria-label={label} tabIndex={0} className={styles.scroll}>
      <div className={clsx(styles.log, className)}>{children}</div>
    </div>
  );
}
