import { useTranslation } from "react-i18next";
import { percent } from "../advice/words";
import type { Aim, DoorMark, Mark, Marks, Pointer, ZoneMark } from "../board";
import { useContent } from "../i18n/content";
import type { Answer } from "../protocol/types";
import { useTable } from "../table/context";
import { hordeWords, zoneNumber } from "../table/words";
import { attacksAt, wayOf } from "./attacks";
import { gestureOf, same, standing } from "./gesture";
import { stepLabel } from "./labels";
import { isSuggested } from "./offers";
import { pathOf, type Step } from "./pointing";
import { hover, useHover, useLineUp, useSuggestion } from "./preview";
import { amend, holdCompanion, select, useSelection } from "./selection";
import { useControls } from "./useControls";

/** Gives the function that points at a step's target, on the board or in the team column. */
export function usePoint(): (step: Step, pointer?: Pointer) => void {
  const { play } = useTable();
  const { held, picks, aiming } = useControls();
  const { proposed, attack } = useSelection();
  return ({ target, offer: { answer, endangers }, onward, last }, pointer) => {
    if (answer.do === "attack") {
      select({
        attack: { zone: answer.at, ...(aiming ? { card: held?.id } : { way: attack?.way }) },
      });
    } else if (answer.do === "move" && pointer === "touch" && proposed !== target.id) {
      select({ proposed: target.id });
    } else if (last && !endangers?.length) {
      hover(undefined);
      play(answer, onward);
    } else {
      // What would hurt a friend stops here too, and waits for its button.
      select({ held, picks: [...picks, target] });
    }
  };
}

function arrow(answer: Answer | undefined, from: string | undefined): Aim | undefined {
  if (!answer || from === undefined) return undefined;
  if (answer.do === "attack")
    return answer.at === from ? undefined : { tone: "shot", from, path: [answer.at] };
  return "path" in answer && answer.path?.length
    ? { tone: "move", from, path: answer.path }
    : undefined;
}

/** Turns what is on offer into the board's buttons and its arrow. */
export function useMarks(): { marks: Marks; aim?: Aim } {
  const { t } = useTranslation("controls");
  const c = useContent();
  const { view, prompt } = useTable();
  const { actor, aiming, arranging, steps, picks, attack } = useControls();
  const proposed = useSelection((selection) => selection.proposed);
  const point = usePoint();
  const hovered = useHover(({ over }) => over);
  const advised = useSuggestion()?.answer;
  const [advisedTarget] = (advised && gestureOf(advised, view)?.targets) ?? [];
  const here = standing(view);
  useLineUp();

  const zones: Record<string, ZoneMark> = {};
  const targets: Record<string, Mark> = {};
  const doors: Record<string, DoorMark> = {};
  const survivors: Record<string, Mark> = {};
  const objectives: Record<string, Mark> = {};
  const loot: Record<string, Mark> = {};

  for (const who of Object.keys(view.survivors)) {
    const label = t("mark.inspect", { who: c.survivor(who).name });
    survivors[who] = { label, quiet: true, onPick: () => select({ inspected: who }) };
  }

  for (const id of Object.keys(view.companions)) {
    survivors[id] = {
      label: c.survivor(id).name,
      quiet: true,
      onPick: () => holdCompanion(id, actor),
    };
  }

  picks.forEach(({ kind, id }, index) => {
    const onPick = () => amend({ picks: index === 0 ? [] : picks.toSpliced(index, 1) });
    const mark = { label: t("mark.unpick"), selected: true, onPick };
    if (kind === "zone") zones[id] = { ...mark, tone: "pick" };
    else survivors[id] = mark;
  });

  for (const step of steps) {
    const { target, offer } = step;
    const { id } = target;
    const mark: Mark = {
      label: stepLabel(step, view),
      suggested:
        view.question?.ask === "action" ? same(target, advisedTarget) : isSuggested(offer, prompt),
      onPick: (pointer) => point(step, pointer),
    };
    switch (target.kind) {
      case "zone":
        zones[id] = {
          ...mark,
          ...("path" in offer.answer ? { tone: "move", cost: offer.cost ?? 0 } : { tone: "pick" }),
          selected: id === proposed || same(target, advisedTarget),
          onHover: (over) => hover(over ? id : undefined),
        };
        break;
      case "zombies":
        targets[id] = { ...mark, selected: id === attack?.answer.at };
        break;
      case "door":
        doors[id] = {
          ...mark,
          needs: offer.roll?.needs,
          chance: offer.chance === undefined ? undefined : percent(offer.chance),
        };
        break;
      case "survivor":
        survivors[id] = mark;
        break;
      case "objective":
        objectives[id] = mark;
        break;
      case "loot":
        loot[id] = mark;
        break;
      default:
        target.kind satisfies never;
    }
  }

  // While a pair is split, pointing at other Zombies aims its second weapon.
  if (attack?.answer.also_at) {
    const { at, also_at, all_out } = attack.answer;
    const way = wayOf(attack.answer);
    for (const { answer } of attacksAt(prompt, at)) {
      if (wayOf(answer) !== way || !answer.also_at) continue;
      targets[answer.also_at] = {
        label: t("mark.also-at", { zone: zoneNumber(view, answer.also_at) }),
        selected: answer.also_at === also_at,
        onPick: () => amend({ attack: { zone: at, way, alsoAt: answer.also_at, allOut: all_out } }),
      };
    }
  }

  // What cannot be used now still answers a click, by saying what it is.
  if (!aiming && !arranging && picks.length === 0 && (actor || !prompt)) {
    const explained = (
      about: "zombies" | "door" | "objective",
      id: string,
      label: string,
    ): Mark => ({
      label,
      quiet: true,
      onPick: () => select({ notice: { about, id } }),
    });
    for (const [id, horde] of Object.entries(view.zombies)) {
      const label = t("mark.zombies", { zone: zoneNumber(view, id), zombies: hordeWords(horde) });
      targets[id] ??= explained("zombies", id, label);
    }
    for (const id of Object.keys(view.board.doors)) {
      if (!view.open_doors.includes(id)) doors[id] ??= explained("door", id, t("mark.closed-door"));
    }
    for (const id of Object.keys(view.objectives)) {
      const label = t("mark.objective-in", { zone: zoneNumber(view, id) });
      if (!zones[id]) objectives[id] ??= explained("objective", id, label);
    }
  }

  const heading = steps.find(
    ({ target }) => target.kind === "zone" && target.id === (proposed ?? hovered),
  );
  return {
    marks: { zones, targets, doors, survivors, objectives, loot: here ? { [here]: loot } : {} },
    aim: arrow(attack?.answer ?? (heading ? { do: "move", path: pathOf(heading) } : advised), here),
  };
}
