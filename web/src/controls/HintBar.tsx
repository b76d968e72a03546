import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TryOutButton } from "../advice/TryOutButton";
import { useTrying } from "../advice/trial";
import { useFatalEnd } from "../advice/useForecast";
import { Icon } from "../art";
import { UsableSkills, useUsableSkills } from "../dashboard/Skills";
import { useContent } from "../i18n/content";
import { WaitBar } from "../seats";
import { useTable } from "../table/context";
import { usePhone } from "../table/useWidth";
import { zoneNumber } from "../table/words";
import { Button, toast } from "../ui";
import { Bar } from "./Bar";
import { HeldBar } from "./HeldBar";
import { costWords, stepLabel } from "./labels";
import { NoticeBar } from "./NoticeBar";
import { offersOf } from "./offers";
import { useSuggestion } from "./preview";
import { SuggestButton, SuggestionBar } from "./Suggestion";
import { useSelection } from "./selection";
import { useControls } from "./useControls";

/** What to do now, with the answers that have no place on the board. */
function IdleBar() {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const c = useContent();
  const { view, prompt, asides, canUndo, play } = useTable();
  const { actor, steps } = useControls();
  const { question, turn } = view;
  const [leave] = offersOf(prompt, "escape");
  const [stay] = question?.ask === "free-move" ? offersOf(prompt, "decline") : [];
  const escort = offersOf(prompt, "escort").find(
    ({ answer }) => !view.companions[answer.companion]?.escort,
  );
  const [zone] = offersOf(prompt, "pick-zone");

  const trying = useTrying();
  const { t: advise } = useTranslation("advice");
  const phone = usePhone();
  const skilled = useUsableSkills().length > 0 && phone;
  const rising = offersOf(prompt, "take-objective")[0]?.raises;

  function hint(): ReactNode {
    if (rising) return <strong>{advise("danger.objective", { level: c.level(rising) })}</strong>;
    // Beside a phone's skills there is room only for a warning.
    if (skilled) return undefined;
    if (trying) return advise("trial.hint");
    if (!prompt) return view.status === "playing" ? t("hint.waiting") : undefined;
    if (!actor)
      return steps.length > 0
        ? t(question?.ask === "turn-order" ? "hint.survivor" : "hint.zone")
        : undefined;
    if (leave) return t("hint.escape");
    if (turn?.actions === 0 && steps.length === 0) return t(canUndo ? "hint.spent" : "hint.over");
    if (prompt.barred?.move && turn?.actions)
      return t("hint.stuck", { reason: why(prompt.barred.move) });
    return t(offersOf(prompt, "activate").length > 0 ? "hint.choose" : "hint.act");
  }

  return (
    <Bar
      text={hint()}
      skills={actor && skilled && <UsableSkills who={actor} />}
      aside={actor && !trying ? <SuggestButton /> : <TryOutButton />}
    >
      {leave && (
        <Button tone="mint" data-do="escape" onClick={() => play(leave.answer)}>
          <Icon name="exit" /> {t("escape")}
        </Button>
      )}
      {escort && (
        <Button tone="gold" size="small" data-do="escort" onClick={() => play(escort.answer)}>
          {t("priced", { deed: t("escort"), cost: costWords(escort) })}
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
              onClick={() => {
                play(aside);
                toast(t("go-next", { who: c.survivor(aside.who).name }));
              }}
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
  const { view, prompt, asked, play } = useTable();
  const trying = useTrying();
  const { actor, held, steps } = useControls();
  const { proposed, notice, ending } = useSelection();
  const suggestion = useSuggestion();
  const fatal = useFatalEnd();
  const move = steps.find(({ target }) => target.kind === "zone" && target.id === proposed);

  if (held) return <HeldBar held={held} />;
  if (move) {
    return (
      <Bar>
        <Button tone="mint" data-do="move" onClick={() => play(move.offer.answer, move.onward)}>
          <Icon name="move" /> {stepLabel(move, view)}
        </Button>
      </Bar>
    );
  }
  if (notice) return <NoticeBar notice={notice} />;
  if (suggestion) return <SuggestionBar {...suggestion} />;
  if (actor && ending && fatal) return <Bar text={<strong>{t("hint.fatal")}</strong>} />;
  if (actor && ending && offersOf(prompt, "escape").length === 0) {
    return <Bar text={<strong>{t("hint.unspent", { count: view.turn?.actions ?? 0 })}</strong>} />;
  }
  if (asked && !asked.present && !trying) return <WaitBar />;
  return <IdleBar />;
}
