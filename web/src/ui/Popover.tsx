import * as Radix from "@radix-ui/react-popover";
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import styles from "./Popover.module.css";

interface Props {
  trigger: ReactElement;
  /** What a screen reader calls it. */
  label: string;
  children: ReactNode;
  side?: Radix.PopoverContentProps["side"];
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  className?: string;
}

/** A small panel beside the button that opens it. */
export function Popover({ trigger, label, children, side, className, ...state }: Props) {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={clsx(styles.popover, className)}
          aria-label={label}
          side={side}
          sideOffset={6}
          collisionPadding={8}
          // What was chosen in it may have sent the focus on already.
          onCloseAutoFocus={(event) =>
            document.activeElement !== document.body && event.preventDefault()
          }
        >
          {children}
          <Radix.Arrow className={styles.arrow} width={14} height={7} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
