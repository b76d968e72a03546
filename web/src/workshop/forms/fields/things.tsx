/** How cards, Zombies and Zones appear among options. */

import i18next from "i18next";
import { EquipmentCard, ZombieToken } from "../../../art";
import { content } from "../../../i18n/content";
import { type DraftZone, light } from "../../spotlight";
import styles from "./fields.module.css";
import type { Option } from "./Options";

const t = i18next.getFixedT(null, "workshop-forms");

export const cardOption = (id: string): Option => ({
  id,
  name: content().card(id).name,
  // The card says its own name, which would be read out twice.
  picture: (
    <span aria-hidden className={styles.card}>
      <EquipmentCard card={id} size="icon" />
    </span>
  ),
});

export const zombieOption = (id: string): Option => ({
  id,
  name: content().zombie(id).name,
  picture: <ZombieToken kind={id} size={28} />,
});

/** The game tells a Zone by its number, and the editor's map by its id. */
export const zoneOption =
  (zones: readonly DraftZone[]) =>
  (id: string): Option => {
    const zone = zones.find((each) => each.id === id);
    return {
      id,
      name: t(`zone.${zone?.kind ?? "gone"}`, { id }),
      picture: (
        <i className={styles.number} title={t("zone.number")}>
          {zone?.number ?? "?"}
        </i>
      ),
      onPoint: (pointed) => light(pointed && zone ? { zones: [id] } : null),
    };
  };
