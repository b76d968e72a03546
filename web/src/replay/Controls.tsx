import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import RoundBack from "~icons/game-icons/fast-backward-button";
import RoundOn from "~icons/game-icons/fast-forward-button";
import On from "~icons/game-icons/next-button";
import Pause from "~icons/game-icons/pause-button";
import Play from "~icons/game-icons/play-button";
import Back from "~icons/game-icons/previous-button";
import { variables } from "../art";
import { Button } from "../ui";
import styles from "./Controls.module.css";
import type { Still } from "./stills";
import { type Playback, SPEEDS } from "./usePlayback";

const STEPS = { roundBack: RoundBack, back: Back, on: On, roundOn: RoundOn };

function useKeys(playback: Playback): void {
  useEffect(() => {
    const keys: Partial<Record<string, () => void>> = {
      " ": playback.toggle,
      ArrowLeft: playback.back,
      ArrowRight: playback.on,
      PageUp: playback.roundBack,
      PageDown: playback.roundOn,
      Home: () => playback.goTo(0),
      End: () => playback.goTo(playback.last),
    };
    function heed(event: KeyboardEvent) {
      const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const keepers = key === " " ? "button, select, [role=log]" : "select, [role=log]";
      const kept = target instanceof Element && target.matches(keepers);
      if (kept || altKey || ctrlKey || metaKey || defaultPrevented || !keys[key]) return;
      event.preventDefault();
      keys[key]();
    }
    addEventListener("keydown", heed);
    return () => removeEventListener("keydown", heed);
  }, [playback]);
}

export function Controls({ stills, playback }: { stills: readonly Still[]; playback: Playback }) {
  const { t } = useTranslation("replay");
  const { at, last, playing, speed } = playback;
  const where = t("at", { round: stills[at]?.view.round, move: at, moves: last });
  useKeys(playback);

  function step(name: keyof typeof STEPS) {
    const Sign = STEPS[name];
    return (
      <Button aria-label={t(name)} title={t(name)} onClick={playback[name]}>
        <Sign aria-hidden />
      </Button>
    );
  }

  return (
    <section className={styles.controls} aria-label={t("controls")}>
      <div className={styles.track}>
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t("position")}
          aria-valuetext={where}
          onChange={({ target }) => playback.goTo(target.valueAsNumber)}
        />
        {stills.map(
          ({ opens }, place) =>
            opens && (
              <i key={place} aria-hidden style={variables({ "--at": place / (last || 1) })}>
                {opens === "rewind" && "↺"}
              </i>
            ),
        )}
      </div>
      <p className={styles.where} aria-live={playing ? "off" : "polite"}>
        {where}
        <small>{t("keys")}</small>
      </p>
      <div className={styles.buttons}>
        {step("roundBack")}
        {step("back")}
        <Button tone="gold" aria-label={t(playing ? "pause" : "play")} onClick={playback.toggle}>
          {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
        </Button>
        {step("on")}
        {step("roundOn")}
      </div>
      <select
        aria-label={t("speed")}
        value={speed}
        onChange={({ target }) => playback.setSpeed(Number(target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {t("times", { speed })}
          </option>
        ))}
      </select>
    </section>
  );
}
