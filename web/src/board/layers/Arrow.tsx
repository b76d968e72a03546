import clsx from "clsx";
import type { Arrow as Shape } from "../geometry/arrows";
import styles from "./Arrow.module.css";

interface Props {
  shape: Shape | undefined;
  tone: "move" | "shot" | "magic" | "march";
}

/** For a `Sheet`. */
export function Arrow({ shape, tone }: Props) {
  return (
    shape && (
      <g className={clsx(styles.arrow, styles[tone])}>
        <path className={styles.casing} d={shape.shaft} />
        <path d={shape.shaft} />
        <path className={styles.head} d={shape.head} />
      </g>
    )
  );
}
