import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { useContent } from "../i18n/content";
import type { Equipment, Weapon } from "../protocol/types";
import { illustrationOf } from "./cards";
import styles from "./EquipmentCard.module.css";
import { Icon, type IconName } from "./icons";
import { Rays } from "./Rays";

interface Props {
  card: string;
  /** Without it the card shows no figures. */
  equipment?: Equipment;
  size?: "icon" | "row" | "small" | "medium" | "large" | "fill";
  /** Waiting to be reloaded. */
  empty?: boolean;
  /** Carried, but not in use. */
  idle?: boolean;
  className?: string;
}

export function CardIcon({ card, className }: { card: string; className?: string }) {
  const { Picture } = illustrationOf(card);
  return <Picture aria-hidden className={className} />;
}

export function EquipmentCard({ card, equipment, size = "medium", empty, idle, className }: Props) {
  const { t } = useTranslation("art");
  const { name, line } = useContent().card(card);
  const weapons = Object.values(equipment?.attacks ?? {});
  const whole = size !== "icon" && size !== "row";
  return (
    <span className={clsx(whole && styles.whole, styles[size], idle && styles.idle, className)}>
      <span className={styles.face}>
        <Rays color={illustrationOf(card).ground} className={styles.picture}>
          <CardIcon card={card} className={clsx(styles.glyph, empty && styles.spent)} />
          {whole && equipment && <Signs equipment={equipment} />}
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

/** A weapon with two kinds of attack shows each figure in which they differ both ways. */
function Figures({ weapons }: { weapons: Weapon[] }) {
  const { t } = useTranslation("art");
  const figures = [
    ["range", rangeOf],
    ["dice", ({ dice }: Weapon) => dice],
    ["accuracy", ({ accuracy }: Weapon) => `${accuracy}+`],
    ["damage", ({ damage }: Weapon) => damage],
  ] as const;
  return (
    <span className={styles.figures}>
      {figures.map(([figure, read]) => (
        <span key={figure}>
          <b>{[...new Set(weapons.map((weapon) => read(weapon)))].join("/")}</b>
          <small>{t(`card.${figure}`)}</small>
        </span>
      ))}
    </span>
  );
}

function rangeOf({ min_range: near = 0, max_range: far = 0 }: Weapon): string {
  return near === far ? `${far}` : `${near}–${far}`;
}

function Signs({ equipment: { dual, noisy, door, armor, attacks } }: { equipment: Equipment }) {
  const { t } = useTranslation("art");
  const reloads = Object.values(attacks ?? {}).some((weapon) => weapon.reloads);
  return (
    <span className={styles.signs}>
      {dual && <Sign icon="dual" label={t("card.dual")} />}
      {noisy && <Sign icon="noise" label={t("card.noisy")} />}
      {reloads && <Sign icon="reload" label={t("card.reloads")} />}
      {armor && <Sign icon="armor" label={t("card.armor", { needs: armor })} needs={armor} />}
      {door && (
        <Sign
          icon="door"
          label={door.accuracy ? t("card.doorRoll", { needs: door.accuracy }) : t("card.door")}
          needs={door.accuracy}
        />
      )}
    </span>
  );
}

function Sign({ icon, label, needs }: { icon: IconName; label: string; needs?: number }) {
  return (
    <span role="img" aria-label={label} title={label} className={clsx(styles.sign, styles[icon])}>
      <Icon name={icon} />
      {needs && `${needs}+`}
    </span>
  );
}
