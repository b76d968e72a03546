import clsx from "clsx";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Icon } from "../../art";
import type { View } from "../../protocol/types";
import type { Floorplan, Place } from "../geometry/floorplan";
import { hasLight, type Piece } from "../geometry/layout";
import { outlineOf } from "../geometry/outline";
import { CELL, middle } from "../geometry/shapes";
import { type Hour, settingOf } from "../setting";
import styles from "./Lighting.module.css";
import { at } from "./place";
import { Sheet } from "./Sheet";

interface Props {
  plan: Floorplan;
  view: Hour & Pick<View, "modes">;
  pieces: Piece[];
  /** Leaves out the signs, for a picture too small to read. */
  plain?: boolean;
}

/** The light that changes during a game: the gloom of dark rooms, and the flashlights. */
export function Lighting({ plan, view, pieces, plain }: Props) {
  const hatching = useId();
  const { night } = settingOf(view);
  const bearers = pieces.filter(({ item }) => item.type === "survivor" && hasLight(item.survivor));
  const dark = Object.values(plan.places).filter((place) => place.dark);
  const gloom = dark
    .filter(({ id }) => !bearers.some(({ zone }) => zone === id))
    .map((place) => outlineOf(place, 6, 0))
    .join("");
  const blinding = view.modes.includes("dark-rooms");
  return (
    <>
      <Sheet rect={plan.bounds} className={clsx(blinding && styles.blinding)}>
        <pattern
          id={hatching}
          width={9}
          height={9}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect className={styles.hatch} width={2.5} height={9} />
        </pattern>
        <path className={styles.gloom} d={gloom} />
        <path fill={`url(#${hatching})`} d={gloom} />
      </Sheet>
      {bearers.map((bearer) => {
        const place = plan.places[bearer.zone];
        return (
          place &&
          (night || place.dark) && (
            <Beam key={`${bearer.key}/${place.id}`} plan={plan} place={place} bearer={bearer} />
          )
        );
      })}
      {!plain &&
        dark.map((place) => (
          <DarkSign
            key={place.id}
            place={place}
            large={blinding && !pieces.some(({ zone }) => zone === place.id)}
          />
        ))}
    </>
  );
}

function Beam({ plan, place, bearer }: { plan: Floorplan; place: Place; bearer: Piece }) {
  const glow = useId();
  const { x, y } = middle(bearer.rect);
  const reach = CELL * (0.7 + 0.4 * place.cells.length);
  return (
    <Sheet rect={plan.bounds} className={styles.beam}>
      <radialGradient id={glow} gradientUnits="userSpaceOnUse" cx={x} cy={y} r={reach}>
        <stop offset={0.25} stopColor={place.dark ? "#b9a468" : "#8e8050"} />
        <stop offset={1} stopColor={place.dark ? "#84723e" : "#5c5030"} />
      </radialGradient>
      <path data-beam={place.id} fill={`url(#${glow})`} d={outlineOf(place, 6, 8)} />
    </Sheet>
  );
}

function DarkSign({ place, large }: { place: Place; large: boolean }) {
  const { t } = useTranslation("board");
  return (
    <div className={styles.room} style={at(place.main)}>
      <span
        role="img"
        aria-label={t("located", { zone: place.number, what: t("dark.room") })}
        className={large ? styles.large : styles.small}
      >
        <Icon name="dark" />
        {t("dark.sign")}
      </span>
    </div>
  );
}
