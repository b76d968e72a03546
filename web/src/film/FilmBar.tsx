import { useTranslation } from "react-i18next";
import Skip from "~icons/game-icons/fast-forward-button";
import Again from "~icons/game-icons/film-projector";
import { useContent } from "../i18n/content";
import type { Event } from "../protocol/types";
import { listed } from "../table/words";
import { useProjector, useShowing } from "./context";
import styles from "./FilmBar.module.css";
import { Reveals } from "./Reveals";

/** A line for the latest of these events that deserves one. The chronicle says the rest. */
function useCaption(events: readonly Event[]): string | undefined {
  const { t } = useTranslation("film");
  const c = useContent();

  function lineOf(event: Event, place: number): string | undefined {
    switch (event.event) {
      case "phase-began":
        return event.phase === "activation" || event.phase === "spawn"
          ? t(`caption.${event.phase}`)
          : undefined;
      case "zombies-attacked":
        return t("caption.attack");
      case "zombies-moved": {
        const earlier = events.slice(0, place).map((each) => each.event);
        if (event.pushed || earlier.includes("zombie-card-drawn")) return undefined;
        const kinds = new Set(event.marches.map(({ kind }) => c.zombie(kind).plural));
        return earlier.includes("zombies-moved")
          ? t("caption.again", { zombies: listed([...kinds]) })
          : t("caption.march");
      }
      case "zombie-card-drawn":
        return t("caption.spawn");
      case "extra-activation":
        return t("caption.extra", { zombies: c.zombie(event.kind).plural });
      case "zombie-fled":
        return t(`caption.${event.how}`, { name: c.zombie(event.kind).name });
      case "died": {
        const { name, gender } = c.survivor(event.who);
        return t(`caption.died.${gender}`, { name });
      }
      case "round-began":
        return t("caption.round", { round: event.round });
      case "night-changed":
        return t(event.night ? "caption.dusk" : "caption.dawn");
      default:
        return undefined;
    }
  }
  return events.map(lineOf).findLast(Boolean);
}

/** Lies over the board: the film's caption, the dice, and one button to skip or see it again. */
export function FilmBar() {
  const { t } = useTranslation("film");
  const projector = useProjector();
  const playing = useShowing(({ frame }) => frame?.horde ?? false);
  const kept = useShowing(({ lastTurn }) => lastTurn.length > 0);
  const caption = useCaption(useShowing(({ latest }) => latest)?.events ?? []);
  return (
    <>
      <div aria-hidden className={styles.top}>
        {playing && caption && (
          <p key={caption} className={styles.caption} data-caption>
            {caption}
          </p>
        )}
        <Reveals />
      </div>
      {kept && (
        <button
          type="button"
          className={styles.button}
          data-film={playing ? "playing" : "over"}
          aria-label={t(playing ? "skip" : "again")}
          title={t(playing ? "skip" : "again")}
          onClick={() => (playing ? projector.skip() : projector.replay())}
        >
          {playing ? <Skip aria-hidden /> : <Again aria-hidden />}
          {playing && <span>{t("skip")}</span>}
        </button>
      )}
    </>
  );
}
