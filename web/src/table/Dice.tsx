import { Die } from "../art";
import type { Die as Result } from "../protocol/types";
import styles from "./Dice.module.css";

export function Dice({
  dice,
  size,
  tumble,
  allOut,
}: {
  dice: readonly Result[];
  size: number;
  tumble?: boolean;
  allOut?: boolean;
}) {
  return (
    <span className={styles.dice}>
      {dice.map((die, order) => (
        <Die key={order} {...die} size={size} tumble={tumble} allOut={allOut} order={order} />
      ))}
    </span>
  );
}
