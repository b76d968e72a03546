import { useState } from "react";
import { useTranslation } from "react-i18next";
import { RollOdds } from "../advice";
import { Hearts, Portrait } from "../art";
import { offersOf } from "../controls/offers";
import { adjusted, hitsOn, type Split, unassigned, withOneMore } from "../controls/shares";
import { useContent } from "../i18n/content";
import type { AskShare } from "../protocol/types";
import { useTable } from "../table/context";
import { SurvivorName } from "../table/SurvivorName";
import { hordeWords, total, zoneNumber } from "../table/words";
import { Button } from "../ui";
import styles from "./panels.module.css";
import { Sheet } from "./Sheet";
import { Stepper } from "./Stepper";

interface Props {
  ask: AskShare;
  /** For those who only watch. */
  onHide?: () => void;
}

export function SharePanel({ ask, onHide }: Props) {
  const { t } = useTranslation("questions");
  const c = useContent();
  const { view, box, prompt, biters, play } = useTable();
  const [changed, setChanged] = useState<Split>();
  const split = changed ?? offersOf(prompt, "share")[0]?.answer.hits ?? ask.suggested ?? {};
  const answer = { do: "share", hits: split } as const;
  const friendly = "miss" in ask.hits;
  const sources = Object.keys(ask.hits);
  const left = sources.reduce((sum, source) => sum + unassigned(ask, split, source), 0);
  const sourceName = (source: string) =>
    source === "miss" || source === "zombie" ? t(`share.${source}`) : c.zombie(source).plural;

  function row(who: string) {
    const { wounds = 0, gear = {} } = view.survivors[who] ?? {};
    const health = who in view.companions ? 1 : box.health;
    const after = wounds + total(split[who]) * ask.damage;
    const lethal = after >= health;
    const oneMore = sources.map((source) => withOneMore(ask, split, who, source)).find(Boolean);
    const armor = Object.values(gear).flatMap(({ card, in_use }) => {
      const needs = box.equipment[card]?.armor;
      return in_use && needs ? [t("share.armor", { card: c.card(card).name, needs })] : [];
    });
    return (
      <li key={who} data-lethal={lethal || undefined}>
        <button
          type="button"
          className={styles.taker}
          data-taker={who}
          disabled={!oneMore || !prompt}
          onClick={() => setChanged(oneMore)}
        >
          <Portrait who={who} size={36} />
          <span className={styles.subject}>
            <span>
              <SurvivorName who={who} />{" "}
              <span className={styles.change}>
                <Hearts wounds={wounds} health={health} />
                {after > wounds && (
                  <>
                    → <Hearts wounds={Math.min(after, health)} health={health} />
                  </>
                )}
              </span>
            </span>
            <small>{[...armor, ...(lethal ? [t("share.lethal")] : [])].join(" · ")}</small>
          </span>
        </button>
        <div className={styles.steppers}>
          {sources.map((source) => {
            const value = hitsOn(split, who, source);
            const more = withOneMore(ask, split, who, source);
            return (
              <Stepper
                key={source}
                id={`${who} ${source}`}
                label={t("share.counter", {
                  who: c.survivor(who).name,
                  source: sourceName(source),
                })}
                caption={sources.length > 1 ? sourceName(source) : undefined}
                value={value}
                fixed={!prompt}
                less={value > 0 ? () => setChanged(adjusted(split, who, source, -1)) : undefined}
                more={more && (() => setChanged(more))}
              />
            );
          })}
        </div>
      </li>
    );
  }

  return (
    <Sheet
      title={t(friendly ? "share.title-misses" : "share.title", {
        count: total(ask.hits),
        zone: zoneNumber(view, ask.zone),
      })}
      lead={
        <>
          {!friendly && biters && t("share.biters", { zombies: hordeWords(biters) })}{" "}
          {onHide
            ? t("share.theirs")
            : t(friendly ? "share.lead-misses" : "share.lead", { count: ask.damage })}
        </>
      }
      rule={{ topic: "wounds" }}
      buttons={
        onHide ? (
          <Button data-do="back" onClick={onHide}>
            {t("share.hide")}
          </Button>
        ) : (
          <Button tone="gold" data-do="share" disabled={left > 0} onClick={() => play(answer)}>
            {left > 0 ? t("share.left", { count: left }) : t("accept")}
          </Button>
        )
      }
    >
      <ul className={styles.rows}>{ask.among.map(row)}</ul>
      {!onHide && <RollOdds answer={left > 0 ? undefined : answer} />}
    </Sheet>
  );
}
