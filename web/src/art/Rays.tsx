import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Rays.module.css";
import { variables } from "./style";

interface Props {
  color: string;
  children?: ReactNode;
  className?: string;
}

/** The sunburst behind a card's picture. It fills its box, and centres what it holds. */
export function Rays({ color, children, className }: Props) {
  return (
    <span className={clsx(styles.rays, className)} style={variables({ "--ground": color })}>
      {children}
    </span>
  );
}
