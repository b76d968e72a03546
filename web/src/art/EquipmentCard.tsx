import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { Equipment, Weapon } from "../protocol/types";
import { illustrationOf } from "./cards";
import styles from "./EquipmentCard.module.css";
import { Icon } from "./icons";
import { Rays } from "./Rays";
import { Signs } from "./Signs";

interface Props {
  card: string;
  /** Without it the card shows no figures. */
  equipment?: Equipment;
  size?: "icon" | "row" | "small" | "medium" | "large" | "fill";
  /** Waiting to be reloaded. */
  empty?: boolean;
  /** Switched on. */
  lit?: boolean;
  /** Shows how many dice an all-out attack adds. */
  allOut?: boolean;
  /** Carried, but not in use. */
  idle?: boolean;
  className?: string;
}

export function CardIcon({ card, className }: { card: string; className?: string }) {
  const { Picture } = illustrationOf(card);
  return <Picture aria-hidden className={className} />;
}

export function EquipmentCard({
  card,
  equipment,
  size = "medium",
  empty,
  lit,
  allOut,
  idle,
  className,
}: Props) {
  const { t } = useTranslation("art");
  const { name, line } = useContent().card(card);
  const weapons = Object.values(equipment?.attacks ?? {});
  const whole = size !== "icon" && size !== "row";
  return (
    <span
      className={clsx(
        whole && styles.whole,
        styles[size],
        idle && styles.idle,
        lit && styles.lit,
        className,
      )}
    >
      <span className={styles.face}>
        <Rays color={illustrationOf(card).ground} className={styles.picture}>
          <CardIcon card={card} className={clsx(styles.glyph, empty && styles.spent)} />
          {whole && equipment && <Signs equipment={equipment} allOut={allOut} />}
          {lit && <span className={whole ? styles.on : "visually-hidden"}>{t("card.lit")}</span>}
          {empty && (
            <span className={styles.empty}>
              <Icon name="reload" />
              <span className={clsx(!whole && "visually-hidden")}>{t("card.empty")}</span>
            </span>
          )}
        </Rays>
        <span className={size === "icon" ? "visually-hidden" : styles.text}>
          <span className={clsx(styles.name, name.length > 12 && styles.long)}>{name}</span>
          {whole && weapons.length > 0 ? (
            <Figures weapons={weapons} />
          ) : (
            size !== "icon" && <span className={styles.line}>{line}</span>
          )}
          {idle && <span className="visually-hidden">{t("card.idle")}</span>}
        </span>
      </span>
    </span>
  );
}

/** A weapon with two kinds of attack shows each figure in which they differ both ways, stacked. */
function Figures({ weapons }: { weapons: Weapon[] }) {
  const { t } = useTranslation("art");
  const count = Math.max(...weapons.map(({ dice }) => dice));
  const figures = [
    [t("card.range"), rangeOf],
    [t("card.dice", { count }), ({ dice }: Weapon) => dice],
    [t("card.accuracy"), ({ accuracy }: Weapon) => `${accuracy}+`],
    [t("card.damage"), ({ damage }: Weapon) => damage],
  ] as const;
  return (
    <span className={styles.figures}>
      {figures.map(([label, read]) => (
        <span key={label}>
          {[...new Set(weapons.map((weapon) => read(weapon)))].map((value) => (
            <b key={value}>{value}</b>
          ))}
          <small>{label}</small>
        </span>
      ))}
    </span>
  );
}

function rangeOf({ min_range: near = 0, max_range: far = 0 }: Weapon): string {
  return near === far ? `${far}` : `${near}–${far}`;
}
