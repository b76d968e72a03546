import * as Radix from "@radix-ui/react-popover";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Board.module.css";
import type { Place } from "./geometry/floorplan";
import { at } from "./layers/place";

interface Props {
  place: Place;
  side: "top" | "bottom";
  children: ReactNode;
}

/** Follows its Zone through pan and pinch at its own size, and never leaves the screen. */
export function ZonePopover({ place, side, children }: Props) {
  const { t } = useTranslation("board");
  return (
    <Radix.Root open>
      <Radix.Anchor className={styles.anchor} style={at(place.main)} />
      <Radix.Portal>
        <Radix.Content
          className={styles.popover}
          aria-label={t("zone", { zone: place.number })}
          side={side}
          sticky="always"
          collisionPadding={8}
          updatePositionStrategy="always"
          // It may open on a mere hover, so it takes the focus only from the keyboard.
          onOpenAutoFocus={(event) =>
            document.querySelector(":focus-visible") ?? event.preventDefault()
          }
          onClick={(event) => event.stopPropagation()}
        >
          <div className={styles.popoverBody}>{children}</div>
          <Radix.Arrow className={styles.pointer} width={18} height={9} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
