import { useTranslation } from "react-i18next";
import { Button } from "../../ui";
import { useFaultText, useInspection } from "../checker/useInspection";
import { changeMap } from "../map/editing";
import { strayRemoval } from "./removal";
import styles from "./zone.module.css";

/** What an opened file has put where the map has no place for it. */
export function Strays() {
  const { t } = useTranslation("workshop-zone");
  const textOf = useFaultText();
  return useInspection().faults.map((fault, place) => {
    const removal = strayRemoval(fault);
    return (
      removal && (
        <p key={place} className={styles.stray} data-path={fault.path?.join(".")}>
          {textOf(fault)}
          <Button size="small" onClick={() => changeMap(removal)}>
            {t("discard")}
          </Button>
        </p>
      )
    );
  });
}
