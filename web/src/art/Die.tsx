import clsx from "clsx";
import { useTranslation } from "react-i18next";
import styles from "./Die.module.css";
import { length, type Sized, variables } from "./style";

/** By face, the pips' places on a three by three grid, in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props extends Sized {
  face: number;
  success?: boolean;
  /** Rolls in when it is mounted. */
  tumble?: boolean;
  /** Its place in a row, so that the dice land one after another. */
  order?: number;
}

export function Die({ face, success, tumble, order = 0, size, className }: Props) {
  const { t } = useTranslation("art");
  const outcome = success === undefined ? "plain" : success ? "success" : "failure";
  return (
    <svg
      role="img"
      aria-label={t(`die.${outcome}`, { face })}
      viewBox="0 0 40 40"
      className={clsx(styles.die, styles[outcome], tumble && styles.tumble, className)}
      style={variables({ "--size": length(size), "--order": order })}
    >
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={10 + (place % 3) * 10} cy={10 + Math.floor(place / 3) * 10} r={4} />
      ))}
    </svg>
  );
}
