import { useTranslation } from "react-i18next";
import { Hearts, Portrait } from "../art";
import { useContent } from "../i18n/content";
import type { Box, View } from "../protocol/types";
import { SurvivorName } from "../table/SurvivorName";
import styles from "./Cast.module.css";

/** The team, with all that each carries. */
export function Cast({ view, box }: { view: View; box: Box }) {
  const { t } = useTranslation("table");
  const c = useContent();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className={styles.cast} aria-label={t("team.title")} tabIndex={0}>
      {Object.entries(view.survivors).map(([who, { status, wounds, xp, gear }]) => (
        <li key={who} data-status={status}>
          <Portrait who={who} size={40} className={styles.portrait} />
          <p>
            <SurvivorName who={who} />
            <Hearts wounds={wounds} health={box.health} />
          </p>
          <small>
            {t("team.xp", { xp })}
            {status === "acting" && ` · ${t("team.acting")}`}
            {(status === "dead" || status === "escaped") &&
              ` · ${t(`team.${status}.${c.survivor(who).gender}`)}`}
          </small>
          <small className={styles.gear}>
            {Object.values(gear)
              .map(({ card }) => c.card(card).name)
              .join(", ")}
          </small>
        </li>
      ))}
    </ul>
  );
}
