import { useTranslation } from "react-i18next";
import { Button } from "../ui";
import styles from "./panels.module.css";

interface Props {
  id: string;
  /** What is counted, for a screen reader. */
  label: string;
  caption?: string;
  value: number;
  /** Another player sets it. */
  fixed?: boolean;
  /** Each is undefined where the count can go no further. */
  less: (() => void) | undefined;
  more: (() => void) | undefined;
}

export function Stepper({ id, label, caption, value, fixed, less, more }: Props) {
  const { t } = useTranslation("questions");
  // At its limit it is not `disabled`, which would throw the keyboard's focus off it.
  const step = (way: "less" | "more", sign: string, onClick: Props["less"]) =>
    !fixed && (
      <Button aria-label={t(way)} aria-disabled={!onClick} data-do={way} onClick={onClick}>
        {sign}
      </Button>
    );
  return (
    <fieldset className={styles.stepper} aria-label={label} data-stepper={id}>
      {caption}
      {step("less", "−", less)}
      <output>{value}</output>
      {step("more", "+", more)}
    </fieldset>
  );
}
