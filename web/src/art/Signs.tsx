import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Breach, Equipment } from "../protocol/types";
import { Icon, type IconName } from "./icons";
import styles from "./Signs.module.css";

/** The small marks round a card's picture. */
export function Signs({ equipment, allOut }: { equipment: Equipment; allOut?: boolean }) {
  const { t } = useTranslation("art");
  const { dual, noisy, door, armor, attacks, all_out: extra, keep } = equipment;
  const reloads = Object.values(attacks ?? {}).some((weapon) => weapon.reloads);
  return (
    <span className={styles.signs}>
      {dual && <Sign icon="dual" label={t("card.dual")} />}
      {noisy && <Sign icon="noise" label={t("card.noisy")} />}
      {reloads && <Sign icon="reload" label={t("card.reloads")} />}
      {armor && (
        <Sign icon="armor" label={t("card.armor", { needs: armor })}>
          {armor}+
        </Sign>
      )}
      {door && <DoorSign door={door} />}
      <span className={styles.dice}>
        {allOut && extra ? (
          <Sign icon="all-out" label={t("card.allOut", { dice: extra })}>
            +{extra}
          </Sign>
        ) : null}
        {keep ? (
          <Sign icon="keep" label={t("card.keep", { dice: keep })}>
            {keep}
          </Sign>
        ) : null}
      </span>
    </span>
  );
}

function DoorSign({ door: { accuracy, noisy = true } }: { door: Breach }) {
  const { t } = useTranslation("art");
  const manner = noisy ? "noisily" : "quietly";
  return (
    <Sign
      icon="door"
      label={t(accuracy ? `card.doorRoll.${manner}` : `card.door.${manner}`, { needs: accuracy })}
    >
      {accuracy && `${accuracy}+`}
      {noisy && <Icon name="noise" className={styles.noise} />}
    </Sign>
  );
}

function Sign({ icon, label, children }: { icon: IconName; label: string; children?: ReactNode }) {
  return (
    <span role="img" aria-label={label} title={label} className={clsx(styles.sign, styles[icon])}>
      <Icon name={icon} />
      {children}
    </span>
  );
}
