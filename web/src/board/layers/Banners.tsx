import clsx from "clsx";
import { useTranslation } from "react-i18next";
import Asleep from "~icons/game-icons/night-sleep";
import { ColorSign, Icon, KEY_COLORS, variables, ZombieIcon, zombieColor } from "../../art";
import type { Floorplan } from "../geometry/floorplan";
import type { Banner } from "../geometry/layout";
import styles from "./Banners.module.css";
import { at } from "./place";

/** A banner shorter than this has room for its number alone. */
const ROOM_FOR_ICON = 32;

/** The Spawn tokens. */
export function Banners({ plan, banners }: { plan: Floorplan; banners: Banner[] }) {
  const { t } = useTranslation("board");
  return banners.map(({ key, spawn: { zone, color, owner }, order, rect, side }) => {
    const kind = order ? (owner ? "owned" : "active") : (`dormant.${color}` as const);
    const roomy = Math.max(rect.width, rect.height) >= ROOM_FOR_ICON;
    const tint = owner ? zombieColor(owner) : KEY_COLORS[color];
    return (
      <span
        key={key}
        role="img"
        aria-label={t(`spawn.${kind}`, { order, zone: plan.places[zone]?.number })}
        className={clsx(styles.banner, styles[side], !order && styles.dormant)}
        style={{ ...at(rect), ...variables({ "--tint": tint }) }}
      >
        {color !== "red" && <ColorSign color={color} />}
        {roomy && (owner ? <ZombieIcon kind={owner} /> : <Icon name="spawn" />)}
        {order ? <b>{order}</b> : <Asleep aria-hidden />}
      </span>
    );
  });
}
