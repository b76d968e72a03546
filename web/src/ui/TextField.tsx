import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./TextField.module.css";

export function TextField({ className, ...rest }: ComponentProps<"input">) {
  return <input className={clsx(styles.field, className)} spellCheck={false} {...rest} />;
}
