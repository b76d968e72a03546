import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { type ReactElement, type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Dialog.module.css";

interface Props {
  title: ReactNode;
  children: ReactNode;
  /** The button that opens it. Without one, give `open`. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  wide?: boolean;
  className?: string;
}

/** A modal panel; on a phone, a sheet that rises from the bottom. */
export function Dialog({ title, children, trigger, wide, className, ...state }: Props) {
  const { t } = useTranslation("ui");
  const opener = useRef<Element>(null);
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} />
        <Radix.Content
          className={clsx(styles.dialog, wide && styles.wide, className)}
          aria-describedby={undefined}
          data-modal
          // Radix gives the focus back only to a trigger of its own.
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
        >
          <header>
            <Radix.Title>{title}</Radix.Title>
            <Radix.Close className={styles.close} aria-label={t("close")}>
              ×
            </Radix.Close>
          </header>
          <div className={styles.body}>{children}</div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
