/** What the catalog says of a card, a skill, a Zombie or a Survivor. */

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EquipmentCard, Portrait, ZombieToken } from "../art";
import { useContent } from "../i18n/content";
import type { AttackKind, Equipment, IdCard, Level, SlotId, Zombie } from "../protocol/types";
import styles from "./Article.module.css";
import type { Entry } from "./book";
import { EntryLink, useReading } from "./reading";

export function Emblem({ entry: { kind, id }, className }: { entry: Entry; className?: string }) {
  const equipment = useReading().book.box.equipment[id];
  if (kind === "topic" || kind === "skill") return null;
  return (
    <div aria-hidden className={className}>
      {kind === "card" && <EquipmentCard card={id} equipment={equipment} size="large" allOut />}
      {kind === "zombie" && <ZombieToken kind={id} size={84} />}
      {kind === "survivor" && <Portrait who={id} size={84} />}
    </div>
  );
}

export function Facts({ entry: { kind, id } }: { entry: Entry }) {
  const { equipment, zombies, survivors } = useReading().book.box;
  if (kind === "card" && equipment[id]) return <CardFacts card={equipment[id]} />;
  if (kind === "zombie" && zombies[id]) return <ZombieFacts zombie={zombies[id]} />;
  if (kind === "survivor" && survivors[id]) return <SurvivorFacts card={survivors[id]} />;
  return kind === "skill" && <Learners skill={id} />;
}

type Row = readonly [name: string, value: ReactNode];

/** A row with no value is left out. */
function Rows({ rows }: { rows: Row[] }) {
  const filled = rows.filter(([, value]) => value);
  if (filled.length === 0) return null;
  return (
    <dl className={styles.facts}>
      {filled.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const links = (kind: Entry["kind"], ids: readonly string[]) =>
  ids.length > 0 && ids.map((id) => <EntryLink key={id} to={`${kind}/${id}`} />);

function CardFacts({ card }: { card: Equipment }) {
  const { t } = useTranslation("reference");
  const words = useContent();
  const { door, fits, level } = card;
  const attacks = Object.entries(card.attacks ?? {}).map(([kind, weapon]): Row => {
    const { min_range: near = 0, max_range: far = 0 } = weapon;
    const range = near === far ? far : `${near}–${far}`;
    return [t(`card.${kind as AttackKind}`), t("card.figures", { ...weapon, range })];
  });
  const manner = t(door?.noisy === false ? "card.quietly" : "card.noisily");
  const yes = t("yes");
  return (
    <Rows
      rows={[
        ...attacks,
        [t("card.dual"), card.dual && yes],
        [t("card.noisy"), card.noisy && yes],
        [t("card.reloads"), Object.values(card.attacks ?? {}).some((one) => one.reloads) && yes],
        [t("card.door"), door && (door.accuracy ? `${door.accuracy}+, ${manner}` : manner)],
        [t("card.armor"), card.armor && `${card.armor}+`],
        [t("card.allOut"), card.all_out],
        [t("card.keep"), card.keep],
        [t("card.level"), level && level !== "blue" && words.level(level)],
        [t("card.slot"), card.anywhere ? t("card.anywhere") : fits[0] && words.slotKind(fits[0])],
        [t("card.copies"), card.copies],
        [t("card.starting"), card.starting],
        [t("card.artifacts"), card.artifacts],
      ]}
    />
  );
}

function ZombieFacts({ zombie }: { zombie: Zombie }) {
  const { t } = useTranslation("reference");
  return (
    <Rows
      rows={[
        [t("zombie.toughness"), zombie.toughness],
        [t("zombie.actions"), zombie.actions ?? 1],
        [t("zombie.xp"), zombie.xp],
        [t("zombie.priority"), zombie.priority],
        [t("zombie.miniatures"), zombie.miniatures],
      ]}
    />
  );
}

function SurvivorFacts({ card }: { card: IdCard }) {
  const { t } = useTranslation("reference");
  const words = useContent();
  const skills = Object.entries(card.skills).map(
    ([level, ids]): Row => [words.level(level as Level), links("skill", ids)],
  );
  const slots = Object.entries(card.also).map(
    ([slot, ids]): Row => [t("also", { slot: words.slot(slot as SlotId) }), links("card", ids)],
  );
  return <Rows rows={[...skills, ...slots]} />;
}

/** Who can learn the skill, at each level. */
function Learners({ skill }: { skill: string }) {
  const { t } = useTranslation("reference");
  const words = useContent();
  const { levels, survivors } = useReading().book.box;
  const rows = (Object.keys(levels) as Level[]).map((level): Row => {
    const team = Object.keys(survivors).filter((id) =>
      survivors[id]?.skills[level]?.includes(skill),
    );
    return [t("learners", { level: words.level(level) }), links("survivor", team)];
  });
  return <Rows rows={rows} />;
}
