import { useTranslation } from "react-i18next";
import type { Weapon } from "../protocol/types";
import { useTable } from "../table/context";
import styles from "./panels.module.css";

/** Each figure, read so that more is better. */
const FIGURES = {
  damage: ({ damage }: Weapon) => damage,
  dice: ({ dice }: Weapon) => dice,
  accuracy: ({ accuracy }: Weapon) => -accuracy,
  range: ({ max_range = 0 }: Weapon) => max_range,
};

/** Where a weapon that was found beats the one that it would replace, and where it falls short. */
export function Comparison({ found, held }: { found: string; held: string | undefined }) {
  const { t } = useTranslation("questions");
  const { equipment } = useTable().box;
  const [fresh, old] = [found, held ?? ""].map(
    (card) => Object.values(equipment[card]?.attacks ?? {})[0],
  );
  if (!fresh) return null;
  const changes = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).flatMap((figure) => {
    const gain = old ? FIGURES[figure](fresh) - FIGURES[figure](old) : 0;
    return gain === 0 ? [] : [{ figure, way: gain > 0 ? "better" : "worse" } as const];
  });
  return (
    <ul className={styles.comparison}>
      {changes.map(({ figure, way }) => (
        <li key={figure} data-change={way}>
          {t(`find.${way}.${figure}`)}
        </li>
      ))}
    </ul>
  );
}
