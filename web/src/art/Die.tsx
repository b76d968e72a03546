import clsx from "clsx";
import { useTranslation } from "react-i18next";
import styles from "./Die.module.css";
import { length, type Sized, variables } from "./style";

/** By face, the pips' places on a three by three grid, in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const CRACK = "M26 1 10 21l9 2-6 16 18-21-9-2Z";

interface Props extends Sized {
  face: number;
  success?: boolean;
  /** One that breaks the weapon on a 1, which it shows as a crack. */
  allOut?: boolean;
  /** Rolls in when it is mounted. */
  tumble?: boolean;
  /** Its place in a row, so that the dice land one after another. */
  order?: number;
}

export function Die({ face, success, allOut, tumble, order = 0, size, className }: Props) {
  const { t } = useTranslation("art");
  const result = success === undefined ? "plain" : success ? "success" : "failure";
  const outcome = allOut && face === 1 ? "broken" : result;
  return (
    <svg
      role="img"
      aria-label={t(`die.${outcome}`, { face })}
      viewBox="0 0 40 40"
      className={clsx(
        styles.die,
        styles[outcome],
        allOut && styles.allOut,
        tumble && styles.tumble,
        className,
      )}
      style={variables({ "--size": length(size), "--order": order })}
    >
      {outcome === "broken" ? (
        <path d={CRACK} />
      ) : (
        PIPS[face - 1]?.map((place) => (
          <circle
            key={place}
            cx={10 + (place % 3) * 10}
            cy={10 + Math.floor(place / 3) * 10}
            r={4}
          />
        ))
      )}
    </svg>
  );
}
