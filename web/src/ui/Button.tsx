import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./Button.module.css";

interface Props extends ComponentProps<"button"> {
  tone?: "red" | "gold" | "mint" | "outline" | "quiet";
  size?: "small" | "medium" | "large";
}

export function Button({ tone = "quiet", size = "medium", className, ...rest }: Props) {
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[tone], styles[size], className)}
      {...rest}
    />
  );
}
