import { useTranslation } from "react-i18next";
import { Die, EquipmentCard, variables } from "../art";
import { useContent } from "../i18n/content";
import type { KeepRolled } from "../protocol/types";
import { useTable } from "../table/context";
import { Button } from "../ui";
import styles from "./panels.module.css";
import { Sheet } from "./Sheet";

interface Props {
  who: string;
  rolls: readonly KeepRolled[];
  onSeen: () => void;
}

/** One Survivor's keep rolls. Each die waits for the one before, and a verdict for its last. */
export function KeepResults({ who, rolls, onSeen }: Props) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { box } = useTable();
  const beat = (roll: number, die: number) =>
    variables({
      "--beat": rolls.slice(0, roll).reduce((sum, { dice }) => sum + dice.length + 1, die),
    });
  return (
    <Sheet
      who={who}
      title={t("keep-rolls.title", { who: c.survivor(who).name })}
      buttons={
        <Button data-do="back" onClick={onSeen}>
          {t("keep-rolls.next")}
        </Button>
      }
    >
      <ul className={styles.stakes}>
        {rolls.map(({ card, dice, kept }, roll) => (
          <li key={roll}>
            <EquipmentCard card={card} equipment={box.equipment[card]} size="fill" />
            <span className={styles.thrown} data-dice>
              {dice.map(({ face, success }, die) => (
                <span key={die} style={beat(roll, die)}>
                  <Die face={face} allOut={!success} size={28} />
                </span>
              ))}
            </span>
            <b className={styles.verdict} style={beat(roll, dice.length)} data-kept={kept}>
              {t(kept ? "keep-rolls.kept" : "keep-rolls.lost")}
            </b>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
