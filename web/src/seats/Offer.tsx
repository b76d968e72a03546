import type { ReactNode } from "react";
import styles from "./Offer.module.css";

interface Props {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** A question, and a row of buttons that answer it. */
export function Offer({ title, hint, children }: Props) {
  return (
    <fieldset className={styles.offer}>
      <legend>{title}</legend>
      <Buttons>{children}</Buttons>
      {hint && <p>{hint}</p>}
    </fieldset>
  );
}

export function Buttons({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>;
}
