import { useState } from "react";
import { useTranslation } from "react-i18next";
import { EquipmentCard, Portrait, survivorColor, variables } from "../art";
import { useContent } from "../i18n/content";
import type { CardId, SurvivorId } from "../protocol/types";
import { RuleLink } from "../reference";
import { Section } from "../ui";
import styles from "./Gear.module.css";
import { useLobby } from "./useLobby";

interface Held {
  owner: SurvivorId;
  card: CardId;
  place: number;
}

/** Point at a card, then at another to swap the two, or at a name to hand it over. */
export function Gear() {
  const { t } = useTranslation("lobby");
  const content = useContent();
  const { lobby, supply, isPlayer, send } = useLobby();
  const [picked, setPicked] = useState<Held>();
  const cardsOf = (who: SurvivorId) => lobby.gear[who] ?? [];
  // Someone else may have moved it meanwhile.
  const lifted = picked && cardsOf(picked.owner)[picked.place] === picked.card ? picked : undefined;
  const canSpare = lifted !== undefined && cardsOf(lifted.owner).length > 1;

  function handTo(to: SurvivorId, swap?: CardId) {
    if (lifted) send({ op: "move-gear", owner: lifted.owner, card: lifted.card, to, swap });
    setPicked(undefined);
  }

  function point(at: Held) {
    if (lifted && lifted.owner !== at.owner) handTo(at.owner, at.card);
    else setPicked(lifted?.place === at.place ? undefined : at);
  }

  return (
    <Section
      title={t("gear.title")}
      onKeyDown={({ key }) => key === "Escape" && setPicked(undefined)}
    >
      <ul className={styles.owners}>
        {lobby.team.map((owner) => {
          const { name } = content.survivor(owner);
          const receives = lifted !== undefined && lifted.owner !== owner;
          const held = cardsOf(owner).map((card, place) => ({ owner, card, place }));
          return (
            <li
              key={owner}
              aria-label={name}
              className={styles.owner}
              style={variables({ "--tint": survivorColor(owner), "--cards": `${held.length}` })}
            >
              <button
                type="button"
                className={styles.name}
                aria-label={t("gear.give", { name })}
                disabled={!(receives && canSpare)}
                onClick={() => handTo(owner)}
              >
                <Portrait who={owner} size={22} />
                <span>{name}</span>
              </button>
              {held.map((at) => (
                <button
                  key={at.place}
                  type="button"
                  className={styles.card}
                  data-receives={receives}
                  disabled={!isPlayer}
                  aria-pressed={lifted?.owner === owner && lifted.place === at.place}
                  onClick={() => point(at)}
                >
                  <EquipmentCard
                    card={at.card}
                    equipment={supply.starting_cards[at.card]}
                    size="fill"
                  />
                </button>
              ))}
            </li>
          );
        })}
      </ul>
      <p className={styles.hint} aria-live="polite">
        {lifted && (
          <b>
            {content.card(lifted.card).text}{" "}
            <RuleLink card={lifted.card} about={content.card(lifted.card).name} />{" "}
          </b>
        )}
        {isPlayer && t(!lifted ? "gear.hint" : canSpare ? "gear.swapOrGive" : "gear.swap")}
      </p>
    </Section>
  );
}
