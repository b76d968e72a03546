import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import styles from "./panels.module.css";

interface Props {
  id: string;
  /** What is counted, for a screen reader. */
  label: string;
  caption?: string;
  value: number;
  /** Each is undefined where the count can go no further. */
  less: (() => void) | undefined;
  more: (() => void) | undefined;
}

export function Stepper({ id, label, caption, value, less, more }: Props) {
  const { t } = useTranslation("questions");
  return (
    <fieldset className={styles.stepper} aria-label={label} data-stepper={id}>
      {caption}
      <Button aria-label={t("less")} data-do="less" disabled={!less} onClick={less}>
        −
      </Button>
      <output>{value}</output>
      <Button aria-label={t("more")} data-do="more" disabled={!more} onClick={more}>
        +
      </Button>
    </fieldset>
  );
}
