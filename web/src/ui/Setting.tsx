import type { ReactNode } from "react";
import styles from "./Setting.module.css";

/** A row of a menu: what is set, and the control that sets it. */
export function Setting({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.setting}>
      <span>{label}</span>
      {children}
    </div>
  );
}
