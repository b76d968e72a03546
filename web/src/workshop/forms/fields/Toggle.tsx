import type { ReactNode } from "react";
import styles from "./Toggle.module.css";

interface Props {
  on: boolean;
  onChange: (on: boolean) => void;
  title?: string;
  children: ReactNode;
}

export function Toggle({ on, onChange, ...rest }: Props) {
  return (
    <button
      type="button"
      className={styles.toggle}
      aria-pressed={on}
      onClick={() => onChange(!on)}
      {...rest}
    />
  );
}
