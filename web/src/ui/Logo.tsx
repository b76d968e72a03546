import clsx from "clsx";
import styles from "./Logo.module.css";

/** As large as its font size. */
export function Logo({ className }: { className?: string }) {
  return (
    <span className={clsx(styles.logo, className)} lang="en" translate="no">
      Shamble
    </span>
  );
}
