import { type ReactNode, useId } from "react";
import { useIsHost } from "../connection";
import { Switch } from "../ui";
import styles from "./Option.module.css";

interface Words {
  name: ReactNode;
  hint?: ReactNode;
}

export function Option({ name, hint, children }: Words & { children: ReactNode }) {
  return (
    <div className={styles.option}>
      <p>
        {name} {hint && <small>{hint}</small>}
      </p>
      {children}
    </div>
  );
}

/** Everyone sees it, and the host can turn it. */
export function Toggle({
  name,
  hint,
  ...state
}: Words & { on: boolean; onChange(on: boolean): void }) {
  const id = useId();
  return (
    <Option name={<label htmlFor={id}>{name}</label>} hint={hint}>
      <Switch id={id} disabled={!useIsHost()} {...state} />
    </Option>
  );
}
