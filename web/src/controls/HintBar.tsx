import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Icon } from "../art";
import { useContent } from "../i18n/content";
import type { Offer } from "../protocol/types";
import { useTable } from "../table/context";
import { listed, zoneNumber } from "../table/words";
import { Button } from "../ui";
import styles from "./HintBar.module.css";
import { costWords, stepLabel, weaponWords } from "./labels";
import { offersOf } from "./offers";
import { type Held, select, useSelection } from "./selection";
import { useControls } from "./useControls";

function Bar({
  text,
  raised,
  children,
}: {
  text?: ReactNode;
  raised?: boolean;
  children?: ReactNode;
}) {
  return (
    <div className={styles.bar} data-raised={raised}>
      {text && <p aria-live="polite">{text}</p>}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}

/** A card or skill that was tapped: what it is, and what can be done with it. */
function HeldBar({ held }: { held: Held }) {
  const { t } = useTranslation("controls");
  const c = useContent();
  const { view, box, prompt, asides, play } = useTable();
  const { actor, aiming, picks, steps, ready } = useControls();
  const { name, text } = c[held.kind](held.id);
  const place = held.kind === "card" ? { who: held.who, slot: held.slot } : undefined;
  const discard = asides.find(
    (aside) => aside.do === "discard" && aside.who === place?.who && aside.slot === place.slot,
  );
  const next = aiming ? steps[0] : undefined;
  const lit = place && view.survivors[place.who]?.gear[place.slot]?.lit;
  const doomed = ready.flatMap(({ endangers = [] }) =>
    endangers.map((who) => c.survivor(who).name),
  );

  function deed({ answer, endangers }: Offer): string {
    if (answer.do === "reload") return t("held.reload");
    if (endangers?.length) return t("held.anyway");
    if (picks.length > 0) return t("held.confirm");
    if (box.equipment[held.id]?.traits?.includes("flashlight"))
      return t(lit ? "held.switch-off" : "held.switch-on");
    return t(box.equipment[held.id]?.type === "food" ? "held.eat" : "held.use");
  }

  function direction({ target, offer }: (typeof steps)[number]): string {
    if (target.kind === "zone")
      return t(picks.length > 0 ? "point.onward" : "point.zone", { cost: costWords(offer) });
    return t(target.kind === "survivor" ? "point.survivor" : "point.target", {
      cost: costWords(offer),
    });
  }

  return (
    <Bar
      raised
      text={
        doomed.length > 0 ? (
          <strong>{t("held.kills", { names: listed(doomed) })}</strong>
        ) : (
          <>
            <b>{name}.</b> {text} {place && weaponWords(box.equipment[held.id])}{" "}
            {next && <em>{direction(next)}</em>}
          </>
        )
      }
    >
      {ready.map((offer) => (
        <Button
          key={offer.answer.do}
          tone={offer.endangers?.length ? "red" : "gold"}
          size="small"
          data-do={offer.answer.do}
          onClick={() => play(offer.answer)}
        >
          {t("priced", { deed: deed(offer), cost: costWords(offer) })}
        </Button>
      ))}
      {place && picks.length === 0 && held.who === actor && prompt?.arranging && (
        <Button
          size="small"
          data-do="shift"
          onClick={() => select({ arranging: { lifted: place } })}
        >
          {t("held.shift")}
        </Button>
      )}
      {discard && picks.length === 0 && (
        <Button size="small" data-do="discard" onClick={() => play(discard)}>
          {t("held.discard")}
        </Button>
      )}
      <Button size="small" data-do="back" onClick={() => select({ inspected: held.who })}>
        {t("back")}
      </Button>
    </Bar>
  );
}

/** What to do now, with the answers that have no place on the board. */
function IdleBar() {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const c = useContent();
  const { view, prompt, asides, play } = useTable();
  const { actor, picks, steps } = useControls();
  const { question, turn } = view;
  const [leave] = offersOf(prompt, "escape");
  const [stay] = question?.ask === "free-move" ? offersOf(prompt, "decline") : [];
  const escort = steps.find(
    ({ offer: { answer } }) => answer.do === "escort" && !view.companions[answer.companion]?.escort,
  );
  const [zone] = offersOf(prompt, "pick-zone");

  function hint(): string | undefined {
    if (!prompt) return view.status === "playing" ? t("hint.waiting") : undefined;
    if (!actor)
      return steps.length > 0
        ? t(question?.ask === "turn-order" ? "hint.survivor" : "hint.zone")
        : undefined;
    if (picks.length > 0) return t("hint.hand-on");
    if (leave) return t("hint.escape");
    if (turn?.actions === 0 && steps.length === 0) return t("hint.spent");
    if (prompt.barred?.move && turn?.actions)
      return t("hint.stuck", { reason: why(prompt.barred.move) });
    return t(offersOf(prompt, "activate").length > 0 ? "hint.choose" : "hint.act");
  }

  return (
    <Bar text={hint()}>
      {leave && (
        <Button tone="mint" data-do="escape" onClick={() => play(leave.answer)}>
          <Icon name="exit" /> {t("escape")}
        </Button>
      )}
      {escort && (
        <Button size="small" data-do="escort" onClick={() => play(escort.offer.answer)}>
          {stepLabel(escort, view)}
        </Button>
      )}
      {stay && (
        <Button size="small" data-do="decline" onClick={() => play(stay.answer)}>
          {t("stay")}
        </Button>
      )}
      {zone && (
        <Button tone="gold" size="small" data-do="pick-zone" onClick={() => play(zone.answer)}>
          {t("suggested-zone", { zone: zoneNumber(view, zone.answer.zone) })}
        </Button>
      )}
      {asides.map(
        (aside) =>
          aside.do === "go-next" && (
            <Button
              key={aside.who}
              tone="outline"
              size="small"
              data-do="go-next"
              data-who={aside.who}
              onClick={() => play(aside)}
            >
              {t("go-next", { who: c.survivor(aside.who).name })}
            </Button>
          ),
      )}
    </Bar>
  );
}

/** The line under the board. Its room is reserved, so that nothing round it ever shifts. */
export function HintBar() {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const { view, prompt, play } = useTable();
  const { actor, held, steps } = useControls();
  const { proposed, barred, ending } = useSelection();
  const move = steps.find(({ target }) => target.kind === "zone" && target.id === proposed);

  if (held) return <HeldBar held={held} />;
  if (move) {
    return (
      <Bar>
        <Button tone="mint" data-do="move" onClick={() => play(move.offer.answer)}>
          <Icon name="move" /> {stepLabel(move, view)}
        </Button>
      </Bar>
    );
  }
  if (actor && barred) return <Bar text={<strong>{why(barred)}</strong>} />;
  if (actor && ending && offersOf(prompt, "escape").length === 0) {
    return <Bar text={<strong>{t("hint.unspent", { count: view.turn?.actions ?? 0 })}</strong>} />;
  }
  return <IdleBar />;
}
