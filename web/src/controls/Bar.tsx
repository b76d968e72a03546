import type { ReactNode } from "react";
import styles from "./Bar.module.css";

export function Bar({
  text,
  raised,
  children,
}: {
  text?: ReactNode;
  raised?: boolean;
  children?: ReactNode;
}) {
  return (
    <div className={styles.bar} data-raised={raised}>
      {text && <p aria-live="polite">{text}</p>}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}
