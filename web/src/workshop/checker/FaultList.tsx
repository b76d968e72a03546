import type { Fault } from "../../protocol/types";
import styles from "./FaultList.module.css";
import { identity, pointAt } from "./mending";
import { faultPlace, useFaultText } from "./wording";

interface Props {
  faults: readonly Fault[];
  /** Without it the faults are a file's, and there is nowhere to go. */
  onChoose?: (fault: Fault) => void;
}

export function FaultList({ faults, onChoose }: Props) {
  const text = useFaultText();
  const distinct = new Map(faults.map((fault) => [identity(fault) + fault.line, fault]));
  return (
    <ul className={styles.faults}>
      {[...distinct].map(([key, fault]) => {
        const words = (
          <span>
            <b>{faultPlace(fault)}</b> {text(fault)}
          </span>
        );
        return (
          <li key={key} data-fault={fault.id}>
            {onChoose ? (
              <button
                type="button"
                onPointerEnter={() => pointAt(fault)}
                onPointerLeave={() => pointAt()}
                onFocus={() => pointAt(fault)}
                onBlur={() => pointAt()}
                onClick={() => onChoose(fault)}
              >
                {words}
                <span aria-hidden>›</span>
              </button>
            ) : (
              <p>{words}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
