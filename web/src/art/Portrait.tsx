import clsx from "clsx";
import { useCast } from "../i18n/cast";
import { length, type Sized, variables } from "./style";
import { likenessOf } from "./survivors";
import styles from "./tokens.module.css";

export function Portrait({ who, size, className }: Sized & { who: string }) {
  useCast();
  const { Face, color, companion, borrowed } = likenessOf(who);
  return (
    <span
      aria-hidden
      className={clsx(
        styles.portrait,
        companion && styles.companion,
        borrowed && styles.borrowed,
        className,
      )}
      style={variables({ "--size": length(size), "--tint": color })}
    >
      <Face />
    </span>
  );
}
