import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Portrait } from "../art";
import { canSwap, itemAt, type Place, type Swap, samePlace, shiftsOf } from "../controls/arranging";
import { costWords, weaponWords } from "../controls/labels";
import { amend, select } from "../controls/selection";
import { Slot } from "../dashboard/Slot";
import { useContent } from "../i18n/content";
import type { Arranging } from "../protocol/types";
import { useTable } from "../table/context";
import { usePhone } from "../table/useWidth";
import { Button } from "../ui";
import { Inventory } from "./Inventory";
import styles from "./panels.module.css";
import { Sheet } from "./Sheet";

interface Props {
  who: string;
  terms: Arranging;
  lifted?: Place;
  swaps?: readonly Swap[];
}

/** Reorganize and Trade. Nothing is sent until the whole draft is confirmed. */
export function ArrangePanel({ who, terms, lifted, swaps = [] }: Props) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { view, box, play } = useTable();
  const size = usePhone() ? "icon" : "fill";
  const [partner, setPartner] = useState(terms.open_with ?? terms.partners[0]);
  const shifts = shiftsOf(view, swaps);
  const trading = shifts.some(({ owner, to }) => owner !== who || to !== who);
  const tradeCost = partner === terms.open_with ? 0 : 1;
  const carried = lifted && itemAt(view, swaps, lifted);
  const lift = (place?: Place) => amend({ arranging: { swaps, lifted: place } });

  /** Tells whether the two could change places. */
  function swap(...pair: Swap): boolean {
    const possible = canSwap(view, box, swaps, pair);
    if (possible) amend({ arranging: { swaps: [...swaps, pair] } });
    return possible;
  }

  function changePartner(other: string) {
    if (other === partner) return;
    const firstTraded = swaps.findIndex((pair) => pair.some((place) => place.who !== who));
    const kept = firstTraded < 0 ? swaps : swaps.slice(0, firstTraded);
    amend({ arranging: { swaps: kept, lifted: lifted?.who === who ? lifted : undefined } });
    setPartner(other);
  }

  const slotOf = (owner: string) => (slot: string) => {
    const place = { who: owner, slot };
    const item = itemAt(view, swaps, place);
    const open = Boolean(lifted && carried && canSwap(view, box, swaps, [lifted, place]));
    const press = () =>
      lifted && open ? swap(lifted, place) : lift(samePlace(lifted, place) ? undefined : place);
    return (
      <Slot
        key={slot}
        place={place}
        // Whether a card is in use where it lands is for the rules to say.
        item={item && { ...item, in_use: true }}
        size={size}
        captioned={size === "icon"}
        open={open}
        drag={{ onLift: () => lift(place), onDrop: (to) => (to && swap(place, to)) || lift() }}
        disabled={!item && !open}
        aria-pressed={samePlace(lifted, place)}
        onClick={press}
      />
    );
  };

  return (
    <Sheet
      wide
      who={who}
      title={t(partner ? "arrange.trade" : "arrange.alone", { who: c.survivor(who).name })}
      lead={
        carried
          ? `${t("arrange.put", { card: c.card(carried.card).name })} ${weaponWords(box.equipment[carried.card])}`
          : t("arrange.lift")
      }
      buttons={
        <>
          <Button data-do="back" onClick={() => select()}>
            {t("arrange.cancel")}
          </Button>
          <Button
            tone="gold"
            data-do="arrange"
            disabled={shifts.length === 0}
            onClick={() => play({ do: "arrange", shifts })}
          >
            {t("arrange.confirm", { cost: costWords({ cost: trading ? tradeCost : terms.cost }) })}
          </Button>
        </>
      }
    >
      <Inventory who={who}>{slotOf(who)}</Inventory>
      {partner && (
        <>
          <div className={styles.partners}>
            {t("arrange.partner")}
            {terms.partners.map((other) => (
              <Button
                key={other}
                size="small"
                data-partner={other}
                aria-pressed={other === partner}
                onClick={() => changePartner(other)}
              >
                <Portrait who={other} size={24} /> {c.survivor(other).name}
              </Button>
            ))}
          </div>
          <Inventory who={partner}>{slotOf(partner)}</Inventory>
        </>
      )}
    </Sheet>
  );
}
