import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { ZombieToken } from "../art";
import { GoalList, SpecialRuleText } from "../goals";
import { useWords } from "../i18n";
import { useContent } from "../i18n/content";
import { RuleLink } from "../reference";
import { Dialog, Section } from "../ui";
import { useTable } from "./context";
import { openDialog, useDialog } from "./dialogs";
import styles from "./QuestDialog.module.css";
import { zoneNumber } from "./words";

/** When a campaign goes on, no lobby tells the next mission's story. */
function useBriefing(quest: string): void {
  const read = useRef(quest);
  useEffect(() => {
    if (read.current !== quest) openDialog("quest");
    read.current = quest;
  }, [quest]);
}

/** All that lies beside a real board: the quest's page, the box of miniatures and the decks. */
export function QuestDialog() {
  const { t } = useTranslation("table");
  const c = useContent();
  const words = useWords();
  const { view, box } = useTable();
  const { quest, spawn_limit: limit } = view;
  useBriefing(quest.id);
  const keys = new Set(view.locked_doors.flatMap((door) => view.board.doors[door]?.key ?? []));
  const dormant = new Set(view.spawns.filter(({ active }) => !active).map(({ zone }) => zone));
  const earned = new Set(Object.values(view.id_cards).flatMap((card) => card.earned ?? []));
  return (
    <Dialog wide className={styles.dialog} title={words(quest.name)} {...useDialog("quest")}>
      <div className={styles.quest}>
        <p className={styles.briefing}>{words(quest.briefing)}</p>
        <Section title={t("quest.goals")}>
          <GoalList view={view} />
        </Section>
        <Section title={t("quest.special")}>
          <ul className={styles.rules}>
            {quest.special.map((rule) => (
              <li key={JSON.stringify(rule)}>
                <SpecialRuleText rule={rule} />
              </li>
            ))}
            {[...keys].map((key) => (
              <li key={key}>{t(`quest.key.${key}`)}</li>
            ))}
            {[...dormant].map((zone) => (
              <li key={zone}>{t("quest.dormant", { zone: zoneNumber(view, zone) })}</li>
            ))}
            {[...earned].map((skill) => (
              <li key={skill}>{t("quest.earned", { skill: c.skill(skill).name })}</li>
            ))}
            {view.modes.map((mode) => (
              <li key={mode}>
                <b>{c.mode(mode).name}.</b> {c.mode(mode).text}
              </li>
            ))}
            {(box.decks?.length ?? 0) > 1 && (
              <li>
                <b>{t("quest.deck", { deck: c.deck(view.deck).name })}</b> {c.deck(view.deck).text}
              </li>
            )}
            <li>{t("quest.objective-xp", { xp: quest.objective_xp })}</li>
            <li>{t("quest.danger", { level: c.level(view.danger) })}</li>
            {limit !== undefined && <li>{t("quest.limit", { limit })}</li>}
          </ul>
        </Section>
        <Section title={t("quest.miniatures")}>
          <ul className={styles.zombies}>
            {Object.entries(view.spare).map(([kind, left]) => (
              <li key={kind}>
                <ZombieToken kind={kind} size={34} />
                <p>
                  <b>{t("quest.spare", { zombie: c.zombie(kind).name, left })}</b>
                  {c.zombie(kind).text}
                </p>
                <RuleLink zombie={kind} about={c.zombie(kind).name} />
              </li>
            ))}
          </ul>
        </Section>
        <footer>
          <p>
            {t("quest.decks", {
              equipment: view.equipment_deck.left,
              zombie: view.zombie_deck.left,
            })}
          </p>
        </footer>
      </div>
    </Dialog>
  );
}
