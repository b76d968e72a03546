import clsx from "clsx";
import { length, type Sized, variables } from "./style";
import { likenessOf } from "./survivors";
import styles from "./tokens.module.css";

export function Portrait({ who, size, className }: Sized & { who: string }) {
  const { Face, color, companion } = likenessOf(who);
  return (
    <span
      aria-hidden
      className={clsx(styles.portrait, companion && styles.companion, className)}
      style={variables({ "--size": length(size), "--tint": color })}
    >
      <Face />
    </span>
  );
}
