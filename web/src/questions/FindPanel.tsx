import { useState } from "react";
import { useTranslation } from "react-i18next";
import { EquipmentCard } from "../art";
import { eatWords } from "../controls/labels";
import { type OfferOf, offersOf } from "../controls/offers";
import { Slot } from "../dashboard/Slot";
import { useDrag } from "../dashboard/useDrag";
import { useContent } from "../i18n/content";
import type { AskFind } from "../protocol/types";
import { useTable } from "../table/context";
import { listed } from "../table/words";
import { Button, Section } from "../ui";
import { Comparison } from "./Comparison";
import styles from "./panels.module.css";
import { Reply, Sheet } from "./Sheet";

export function FindPanel({ ask: { who, cards } }: { ask: AskFind }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { view, box, prompt, asides, play } = useTable();
  const [tapped, setTapped] = useState<string>();
  const [card = "", ...later] = cards;
  const keeps = offersOf(prompt, "keep");
  const gear = view.survivors[who]?.gear ?? {};
  // Vacant slots of one kind are all alike, so only one of them may be on offer.
  const keepFor = (slot = "") =>
    keeps.find(({ answer }) => answer.slot === slot) ??
    keeps.find(
      ({ answer }) =>
        !gear[slot] && !gear[answer.slot] && box.slots[answer.slot] === box.slots[slot],
    );
  const chosen = keepFor(tapped) ?? keeps.find((keep) => keep === prompt?.offers[0]);
  const best = (stowing: boolean) =>
    [chosen, ...keeps].find(
      (keep) => keep && (box.slots[keep.answer.slot] === "backpack") === stowing,
    );
  const spare = asides.find(
    (aside) => aside.do === "discard" && aside.who === who && aside.slot === tapped,
  );

  const dragging = useDrag({
    onDrop(place) {
      const keep = keepFor(place?.slot);
      // Losing a card waits for the button that names it.
      if (keep?.discards) setTapped(keep.answer.slot);
      else if (keep) play(keep.answer);
    },
  });

  function reply(offer: OfferOf<"keep"> | undefined) {
    if (!offer) return null;
    const notes = [
      offer.stows && t("find.stows", { card: c.card(offer.stows).name }),
      offer.discards && t("find.discards", { card: c.card(offer.discards).name }),
    ].filter(Boolean);
    return (
      <Reply
        offer={offer}
        id={offer.answer.slot}
        prominent={offer === chosen}
        note={notes.join(", ") || c.slot(offer.answer.slot)}
      >
        {t(`find.${box.slots[offer.answer.slot] ?? "backpack"}`)}
      </Reply>
    );
  }

  return (
    <Sheet
      who={who}
      title={t("find.title", { who: c.survivor(who).name, card: c.card(card).name })}
      lead={c.card(card).text}
      rule={{ card }}
      buttons={
        <>
          <Reply
            offer={offersOf(prompt, "decline")[0]}
            prominent={chosen ? false : undefined}
            note={t("find.leave-note")}
          >
            {t("find.leave")}
          </Reply>
          <Reply offer={offersOf(prompt, "use")[0]}>{eatWords(card)}</Reply>
          {reply(best(true))}
          {reply(best(false))}
        </>
      }
    >
      <div className={styles.beside}>
        <Section title={t("find.found")}>
          <div className={styles.found} data-found {...dragging}>
            <EquipmentCard card={card} equipment={box.equipment[card]} size="fill" />
          </div>
          {later.length > 0 && (
            <p className={styles.note}>
              {t("find.later", { cards: listed(later.map((id) => c.card(id).name)) })}
            </p>
          )}
        </Section>
        <Section title={t("find.carried")}>
          <div className={styles.slots}>
            {Object.entries(box.slots).map(([slot, kind]) => {
              const item = gear[slot];
              const open = keepFor(slot) !== undefined;
              return (
                <Slot
                  key={slot}
                  place={{ who, slot }}
                  item={item}
                  size={kind === "backpack" ? "icon" : "fill"}
                  className={kind === "backpack" ? styles.packed : undefined}
                  open={open}
                  disabled={!open && !item}
                  aria-pressed={slot === (tapped ?? chosen?.answer.slot)}
                  onClick={() => setTapped(slot)}
                />
              );
            })}
          </div>
        </Section>
      </div>
      <Comparison found={card} held={gear[best(false)?.answer.slot ?? ""]?.card} />
      <div className={styles.partners}>
        {t("find.hint")}
        {spare?.do === "discard" && (
          <Button size="small" data-do="discard" onClick={() => play(spare)}>
            {t("find.discard", { card: c.card(spare.card).name })}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
