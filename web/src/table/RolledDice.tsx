import { useTranslation } from "react-i18next";
import type { Rolled } from "../protocol/types";
import { useTable } from "./context";
import { Dice } from "./Dice";
import styles from "./Dice.module.css";
import { zoneNumber } from "./words";

/** A roll as it lands. One that is aimed at two Zones has a row for each. */
export function RolledDice({
  roll: { dice, split, all_out },
  size,
}: {
  roll: Rolled;
  size: number;
}) {
  const { t } = useTranslation("table");
  const { view } = useTable();
  if (!split) return <Dice dice={dice} size={size} tumble allOut={all_out} />;
  const rest = [...dice];
  return (
    <span className={styles.rows}>
      {split.map(({ zone, dice: count }) => (
        <span key={zone}>
          {t("zone", { zone: zoneNumber(view, zone) })}
          <Dice dice={rest.splice(0, count)} size={size} tumble />
        </span>
      ))}
    </span>
  );
}
