import type { ComponentProps } from "react";
import styles from "./Switch.module.css";

interface Props extends Omit<ComponentProps<"button">, "onChange"> {
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ on, onChange, ...rest }: Props) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.switch}
      onClick={() => onChange(!on)}
      {...rest}
    />
  );
}
