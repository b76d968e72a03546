import * as Radix from "@radix-ui/react-popover";
import { type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Board.module.css";
import type { Place } from "./geometry/floorplan";
import { middle } from "./geometry/shapes";
import { at } from "./layers/place";

interface Props {
  place: Place;
  /** Where the attacker stands, who should stay in sight. */
  from?: Place;
  children: ReactNode;
}

/** The dice land at the top of the board, and must be seen with the box still open. */
const MARGINS = { top: 112, right: 8, bottom: 8, left: 8 };

/** Beside the Zone there is always the height for it, which above or below there may not be. */
const sideOf = (place: Place, from = place) =>
  middle(from.main).x > middle(place.main).x ? "left" : "right";

/** Follows its Zone through pan and pinch at its own size, and never leaves the screen. */
export function ZonePopover({ place, from, children }: Props) {
  const { t } = useTranslation("board");
  const byKeyboard = useRef(false);
  return (
    <Radix.Root open>
      <Radix.Anchor className={styles.anchor} style={at(place.main)} />
      <Radix.Portal>
        <Radix.Content
          className={styles.popover}
          aria-label={t("zone", { zone: place.number })}
          side={sideOf(place, from)}
          sticky="always"
          collisionPadding={MARGINS}
          updatePositionStrategy="always"
          // It may open on a mere hover, so it takes the focus only from the keyboard.
          onOpenAutoFocus={(event) => {
            byKeyboard.current = document.querySelector(":focus-visible") !== null;
            if (!byKeyboard.current) event.preventDefault();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (byKeyboard.current && document.activeElement === document.body)
              document.querySelector<HTMLElement>("[data-walk]")?.focus({ preventScroll: true });
          }}
          onClick={(event) => event.stopPropagation()}
        >
          <div className={styles.popoverBody}>{children}</div>
          <Radix.Arrow className={styles.pointer} width={18} height={9} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
