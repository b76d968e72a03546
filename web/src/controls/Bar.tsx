import type { ReactNode } from "react";
import styles from "./Bar.module.css";

export function Bar({
  text,
  raised,
  aside,
  children,
}: {
  text?: ReactNode;
  raised?: boolean;
  /** Help that is always at hand, and takes no room from the words. */
  aside?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={styles.bar} data-raised={raised}>
      {text && <p aria-live="polite">{text}</p>}
      <div className={styles.buttons}>{children}</div>
      {aside}
    </div>
  );
}
