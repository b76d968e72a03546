import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./Panel.module.css";

interface HeadingProps {
  children: ReactNode;
  /** Shown at the end of the rule. */
  aside?: ReactNode;
  id?: string;
  className?: string;
}

/** Gold capitals with a fading rule after them. */
export function Heading({ children, aside, id, className }: HeadingProps) {
  return (
    <div className={clsx(styles.heading, className)}>
      <h2 id={id}>{children}</h2>
      <span className={styles.rule} />
      {aside}
    </div>
  );
}

interface Props extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  aside?: ReactNode;
}

/** A part of the page that is named by its heading. */
export function Section({ title, aside, children, ...rest }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={title ? id : undefined} {...rest}>
      {title && (
        <Heading id={id} aside={aside}>
          {title}
        </Heading>
      )}
      {children}
    </section>
  );
}

/** A Section in a frame. */
export function Panel({ className, ...rest }: Props) {
  return <Section className={clsx(styles.panel, className)} {...rest} />;
}
