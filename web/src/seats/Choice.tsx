import { useId } from "react";
import styles from "./Option.module.css";

interface Props<T> {
  label: string;
  among: readonly T[];
  chosen: T;
  disabled: boolean;
  nameOf: (value: T) => string;
  onChoose: (value: T) => void;
}

/** A row of pills, of which one is lit. */
export function Choice<T extends string | number>(props: Props<T>) {
  const { label, among, chosen, disabled, nameOf, onChoose } = props;
  const group = useId();
  return (
    <fieldset className={styles.choice} aria-label={label} disabled={disabled}>
      {among.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {nameOf(value)}
        </label>
      ))}
    </fieldset>
  );
}
