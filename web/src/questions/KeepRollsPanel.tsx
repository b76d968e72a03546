import { useTranslation } from "react-i18next";
import { EquipmentCard } from "../art";
import { offersOf } from "../controls/offers";
import { useContent } from "../i18n/content";
import type { AskKeepRolls } from "../protocol/types";
import { useTable } from "../table/context";
import styles from "./panels.module.css";
import { Reply, Sheet } from "./Sheet";

export function KeepRollsPanel({ ask: { who, cards } }: { ask: AskKeepRolls }) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { box, prompt } = useTable();
  return (
    <Sheet
      who={who}
      title={t("keep-rolls.title", { who: c.survivor(who).name })}
      lead={t("keep-rolls.lead")}
      rule={{ topic: "campaign" }}
      buttons={<Reply offer={offersOf(prompt, "accept")[0]}>{t("keep-rolls.roll")}</Reply>}
    >
      <ul className={styles.stakes}>
        {cards.map((card, place) => (
          <li key={place}>
            <EquipmentCard card={card} equipment={box.equipment[card]} size="fill" />
            {t("keep-rolls.dice", { count: box.equipment[card]?.keep ?? 0 })}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
