import { useTranslation } from "react-i18next";
import { useObstacles } from "../advice/useCounsel";
import { EquipmentCard } from "../art";
import { useContent } from "../i18n/content";
import type { Attack } from "../protocol/types";
import { RuleLink } from "../reference";
import { useTable } from "../table/context";
import { zoneNumber } from "../table/words";
import { Button } from "../ui";
import styles from "./AttackBox.module.css";
import { type AttackOffer, allOutOf, attacksAt, wayOf, ways } from "./attacks";
import { select } from "./selection";

function Way({ offer: { answer, roll }, chosen }: { offer: AttackOffer; chosen: boolean }) {
  const { t } = useTranslation("controls");
  const c = useContent();
  const equipment = useTable().box.equipment[answer.card];
  const notes = [
    Object.keys(equipment?.attacks ?? {}).length > 1 && t(`attack.kind.${answer.kind}`),
    answer.dual && t(answer.also_at ? "attack.split" : "attack.dual"),
    answer.using && c.skill(answer.using).name,
    roll && t("attack.brief", { count: roll.dice, needs: roll.needs }),
  ];
  return (
    <button
      type="button"
      className={styles.way}
      aria-pressed={chosen}
      data-way={wayOf(answer)}
      onClick={() => select({ attack: { zone: answer.at, way: wayOf(answer) } })}
    >
      {equipment && <EquipmentCard card={answer.card} equipment={equipment} size="icon" />}
      <span>
        <b>{c.card(answer.card).name}</b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </button>
  );
}

function AllOut({ attack }: { attack: Attack }) {
  const { t } = useTranslation("controls");
  const dice = allOutOf(attacksAt(useTable().prompt, attack.at), attack)?.roll?.all_out;
  const choice = { zone: attack.at, way: wayOf(attack), alsoAt: attack.also_at };
  if (!dice) return null;
  return (
    <label className={styles.allOut}>
      <input
        type="checkbox"
        checked={Boolean(attack.all_out)}
        onChange={({ target }) => select({ attack: { ...choice, allOut: target.checked } })}
      />
      <span>
        <b>{t("attack.all-out", { count: dice })}</b>
        <small>{t("attack.breaks")}</small>
      </span>
    </label>
  );
}

/** Where a split pair's second weapon may aim. The box may well cover those Zombies. */
function SecondZones({ attack }: { attack: Attack }) {
  const { t } = useTranslation("controls");
  const { view, prompt } = useTable();
  const way = wayOf(attack);
  const zones = attacksAt(prompt, attack.at).flatMap(({ answer }) =>
    wayOf(answer) === way && answer.also_at ? [answer.also_at] : [],
  );
  return (
    <div className={styles.ways}>
      {[...new Set(zones)].map((alsoAt) => (
        <Button
          key={alsoAt}
          size="small"
          tone={alsoAt === attack.also_at ? "outline" : "quiet"}
          aria-pressed={alsoAt === attack.also_at}
          data-also-at={alsoAt}
          onClick={() =>
            select({ attack: { zone: attack.at, way, alsoAt, allOut: attack.all_out } })
          }
        >
          {t("attack.and-zone", { zone: zoneNumber(view, alsoAt) })}
        </Button>
      ))}
    </div>
  );
}

/** The weapons in hand that cannot make this attack, each with its reason. */
function Idle({ zone, ready }: { zone: string; ready: string[] }) {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const c = useContent();
  const { view, box } = useTable();
  const gear = Object.values(view.survivors[view.turn?.who ?? ""]?.gear ?? {});
  const held = new Set(gear.filter(({ in_use }) => in_use).map(({ card }) => card));
  const idle = [...held].filter((card) => box.equipment[card]?.attacks && !ready.includes(card));
  const barred = useObstacles(idle.length > 0 ? `attack:${zone}:` : undefined);
  return idle.map((card) => {
    const equipment = box.equipment[card];
    const reason = barred[`attack:${zone}:${card}`];
    return (
      <div key={card} className={styles.way} data-barred>
        {equipment && <EquipmentCard card={card} equipment={equipment} size="icon" />}
        <span>
          <b>{c.card(card).name}</b>
          <small>
            {reason && (
              <RuleLink reason={reason}>
                {reason === "out-of-range" ? t("attack.cannot-reach") : why(reason)}
              </RuleLink>
            )}
          </small>
        </span>
      </div>
    );
  });
}

/** Every way to attack the same Zone, with this one chosen. */
export function AttackWays({ attack }: { attack: Attack }) {
  const offers = ways(attacksAt(useTable().prompt, attack.at));
  return (
    <>
      <div className={styles.ways}>
        {offers.map((way) => (
          <Way key={wayOf(way.answer)} offer={way} chosen={wayOf(way.answer) === wayOf(attack)} />
        ))}
        <Idle zone={attack.at} ready={offers.map(({ answer }) => answer.card)} />
      </div>
      {attack.also_at && <SecondZones attack={attack} />}
      <AllOut attack={attack} />
    </>
  );
}
