import { useTranslation } from "react-i18next";
import { EquipmentCard, Hearts, Portrait, variables } from "../art";
import { levelColor } from "../dashboard/levels";
import { useContent } from "../i18n/content";
import type { SurvivorView } from "../protocol/types";
import { lookUp, RuleLink } from "../reference";
import { Dialog } from "../ui";
import { useTable } from "./context";
import { useDialog } from "./dialogs";
import styles from "./TeamGear.module.css";
import { zoneNumber } from "./words";

function Kit({ who, survivor }: { who: string; survivor: SurvivorView }) {
  const { t } = useTranslation("table");
  const c = useContent();
  const { view, box } = useTable();
  const { zone, wounds, xp, level, gear, skills, conditions } = survivor;
  return (
    <li style={variables({ "--level": levelColor(level) })}>
      <header>
        <Portrait who={who} size={34} />
        <h3>{c.survivor(who).name}</h3>
        <Hearts wounds={wounds} health={box.health} />
        {zone && <small>{t("zone", { zone: zoneNumber(view, zone) })}</small>}
        <b>{t("team.xp", { xp })}</b>
      </header>
      <div className={styles.cards}>
        {Object.keys(box.slots).map((slot) => {
          const item = gear[slot];
          return (
            item && (
              <button key={slot} type="button" onClick={() => lookUp({ card: item.card })}>
                <EquipmentCard
                  card={item.card}
                  size="icon"
                  idle={!item.in_use}
                  empty={item.empty}
                />
                <span>
                  <span aria-hidden>{c.card(item.card).name}</span>
                  <small>{c.slotKind(box.slots[slot] ?? "backpack")}</small>
                </span>
              </button>
            )
          );
        })}
      </div>
      <p className={styles.skills}>
        {[...new Set(skills)].map((id) => (
          <RuleLink key={id} skill={id}>
            {c.skill(id).name}
          </RuleLink>
        ))}
        {[...new Set(conditions)].map((id) => (
          <RuleLink key={id} skill={id}>
            {c.condition(id).name}
          </RuleLink>
        ))}
      </p>
    </li>
  );
}

/** Who carries what and can do what, all on one page. */
export function TeamGear() {
  const { t } = useTranslation("table");
  const { players, survivors } = useTable().view;
  return (
    <Dialog wide title={t("gear")} {...useDialog("gear")}>
      <ul className={styles.kits}>
        {players.flat().map((who) => {
          const survivor = survivors[who];
          const alive = survivor && survivor.status !== "dead";
          return alive && <Kit key={who} who={who} survivor={survivor} />;
        })}
      </ul>
    </Dialog>
  );
}
