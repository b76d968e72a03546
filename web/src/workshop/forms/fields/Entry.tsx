import type { ReactNode } from "react";
import type { Path } from "../../spotlight";
import { RemoveButton } from "./Chips";
import styles from "./Entry.module.css";
import { Faults, useFaults } from "./Field";
import { type Option, pointers } from "./Options";

interface Props extends Omit<Option, "id"> {
  path: Path;
  nameClass?: string;
  open: boolean;
  onToggle: () => void;
  onRemove: () => void;
  /** Its fields. Without any it does not unfold. */
  children?: ReactNode;
}

/** A goal, a rule or a survivor: one line, which unfolds into its fields. */
export function Entry({
  path,
  name,
  nameClass,
  text,
  picture,
  onPoint,
  children,
  ...state
}: Props) {
  const open = state.open && Boolean(children);
  const faults = useFaults(path, open);
  return (
    <div
      className={styles.entry}
      data-path={path.join(".")}
      data-faulty={faults.length > 0 || undefined}
    >
      <div className={styles.line}>
        <button
          type="button"
          className={styles.summary}
          disabled={!children}
          aria-expanded={children ? open : undefined}
          onClick={state.onToggle}
          {...pointers(onPoint)}
        >
          {picture}
          <span>
            <span className={nameClass}>{name}</span> {text && <small>{text}</small>}
          </span>
        </button>
        <RemoveButton name={name} onRemove={state.onRemove} />
      </div>
      <Faults faults={faults} />
      {open && <div className={styles.fields}>{children}</div>}
    </div>
  );
}
