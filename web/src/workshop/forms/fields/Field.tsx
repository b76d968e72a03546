import clsx from "clsx";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import type { Fault } from "../../../protocol/types";
import { useFaultText, useInspection } from "../../checker/useInspection";
import { type Path, useSpotlight } from "../../spotlight";
import styles from "./fields.module.css";

/** The faults at this path or, unless `exactly`, anywhere under it. */
export function useFaults(at: Path, exactly = false): Fault[] {
  return useInspection().faults.filter(({ path = [], zones = [] }) => {
    // A fault of a whole table by Zone belongs to each Zone that it names.
    const named = (key: Path[number]) => path.length === 1 && zones.includes(`${key}`);
    const under = at.every((key, depth) => key === path[depth] || (depth === 1 && named(key)));
    return under && !(exactly && path.length > at.length);
  });
}

/** Lets a form unfold whatever the checker points at, before the focus is sent there. */
export function useRevealed(unfold: (path: Path) => void): void {
  const latest = useRef(unfold);
  latest.current = unfold;
  const revealed = useSpotlight(({ revealed }) => revealed);
  useLayoutEffect(() => void (revealed && latest.current(revealed.path)), [revealed]);
}

export function Faults({ faults, id }: { faults: readonly Fault[]; id?: string }) {
  const textOf = useFaultText();
  if (faults.length === 0) return null;
  return (
    <ul id={id} className={styles.faults}>
      {[...new Set(faults.map((fault) => textOf(fault)))].map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export interface FieldProps {
  path: Path;
  label: string;
  hint?: string;
  className?: string;
}

interface Props extends FieldProps {
  /** The control stands beside its label. */
  inline?: boolean;
  children: ReactNode;
}

/** The controls of one key, with the faults that the checker finds there. */
export function Field({ path, label, hint, inline, className, children }: Props) {
  const id = useId();
  const faults = useFaults(path);
  return (
    <fieldset
      className={clsx(styles.field, inline && styles.inline, className)}
      aria-labelledby={id}
      aria-describedby={faults.length > 0 ? `${id}faults` : undefined}
      data-path={path.join(".")}
      data-faulty={faults.length > 0 || undefined}
    >
      <p className={styles.label}>
        <span id={id}>{label}</span>
        {hint && <small>{hint}</small>}
      </p>
      {children}
      <Faults id={`${id}faults`} faults={faults} />
    </fieldset>
  );
}
