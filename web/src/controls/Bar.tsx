import type { ReactNode } from "react";
import { useSideways } from "../table/useWidth";
import styles from "./Bar.module.css";

export function Bar({
  text,
  raised,
  skills,
  aside,
  children,
}: {
  text?: ReactNode;
  raised?: boolean;
  skills?: ReactNode;
  /** Help that is always at hand, and takes no room from the words. */
  aside?: ReactNode;
  children?: ReactNode;
}) {
  const tight = useSideways() || Boolean(skills);
  return (
    <div className={styles.bar} data-raised={raised} data-tight={tight || undefined}>
      {text && <p aria-live="polite">{text}</p>}
      {skills}
      <div className={styles.buttons}>{children}</div>
      {aside}
    </div>
  );
}
