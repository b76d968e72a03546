import { useTranslation } from "react-i18next";
import { useObstacles } from "../advice/useCounsel";
import { dangerWords } from "../advice/words";
import { useContent } from "../i18n/content";
import type { Offer } from "../protocol/types";
import { RuleLink } from "../reference";
import { useTable } from "../table/context";
import { listed } from "../table/words";
import { Button } from "../ui";
import { Bar } from "./Bar";
import { costWords, eatWords, weaponWords } from "./labels";
import { isSwitch } from "./offers";
import { amend, type Held, select } from "./selection";
import { useControls } from "./useControls";

/** A card or skill that was tapped: what it is, and what can be done with it. */
export function HeldBar({ held }: { held: Held }) {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const c = useContent();
  const { view, box, prompt, asides, play } = useTable();
  const { actor, aiming, picks, steps, ready } = useControls();
  const { name, text } =
    held.kind === "companion"
      ? { name: c.survivor(held.id).name, text: t("held.companion") }
      : c[held.kind](held.id);
  const place = held.kind === "card" ? { who: held.who, slot: held.slot } : undefined;
  const discard = asides.find(
    (aside) => aside.do === "discard" && aside.who === place?.who && aside.slot === place.slot,
  );
  const usable = aiming || ready.length > 0;
  const thing = `${held.kind}:${held.id}`;
  const barred = useObstacles(held.who === actor && !usable ? thing : undefined)[thing];
  const rising = [...ready, ...(aiming ? steps.map(({ offer }) => offer) : [])].find(
    ({ raises }) => raises,
  )?.raises;
  const food = box.equipment[held.id]?.type === "food";
  // Eating for free does all that discarding would.
  const eaten = food && ready.some(({ cost }) => !cost);
  const next = aiming ? steps[0] : undefined;
  const lit = place && view.survivors[place.who]?.gear[place.slot]?.lit;
  const doomed = ready.flatMap(({ endangers = [] }) =>
    endangers.map((who) => c.survivor(who).name),
  );

  function deed({ answer, endangers }: Offer): string {
    if (answer.do === "reload") return t("held.reload");
    if (answer.do === "escort") return t("escort");
    if (answer.do === "attack") return t("held.lure");
    if (endangers?.length) return t("held.anyway");
    if (picks.length > 0) return t("held.confirm");
    if (isSwitch(box, held.id)) return t(lit ? "held.switch-off" : "held.switch-on");
    return food ? eatWords(held.id) : t("held.use");
  }

  function direction({ target, offer }: (typeof steps)[number]): string {
    if (offer.answer.do === "escort") return t("point.hand-on", { cost: costWords(offer) });
    if (held.id === "lifesaver") return t("point.rescue");
    if (target.kind === "door") return t("point.door", { cost: costWords(offer) });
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
          <strong data-grave>{t("held.kills", { names: listed(doomed) })}</strong>
        ) : (
          <>
            <b>{name}.</b> {text} {place && weaponWords(box.equipment[held.id])}{" "}
            {next && <em>{direction(next)}</em>} {rising && <strong>{dangerWords(rising)}</strong>}
            {barred && <strong>{why(barred)}</strong>}{" "}
            {held.kind !== "companion" && (
              <RuleLink
                {...(held.kind === "card" ? { card: held.id } : { skill: held.id })}
                about={name}
              />
            )}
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
      {discard && !eaten && picks.length === 0 && (
        <Button size="small" data-do="discard" onClick={() => play(discard)}>
          {t("held.discard")}
        </Button>
      )}
      <Button
        size="small"
        data-do="back"
        onClick={() => amend({ held: undefined, picks: undefined })}
      >
        {t("back")}
      </Button>
    </Bar>
  );
}
