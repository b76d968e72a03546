import { useTranslation } from "react-i18next";
import { useObstacles } from "../advice/useCounsel";
import { useStory } from "../advice/useStory";
import { useContent } from "../i18n/content";
import type { Reason, View } from "../protocol/types";
import { RuleLink, type Subject } from "../reference";
import { useTable } from "../table/context";
import { Button } from "../ui";
import { Bar } from "./Bar";
import { stepLabel } from "./labels";
import { noticeWords } from "./notices";
import { type Notice, select } from "./selection";
import { useControls } from "./useControls";

const TOPICS = { zombies: "routes", door: "doors", objective: "objectives" } as const;

/** The name that the server files this thing's obstacles under. */
function obstacleOf(notice: Notice): string | undefined {
  if (notice.about === "zombies") return `attack:${notice.id}:`;
  if (notice.about === "door") return `door:${notice.id}`;
  return notice.about === "objective" ? "objective" : undefined;
}

function ruleFor(notice: Notice, view: View, obstacle: Reason | undefined): Subject {
  if (notice.about === "action") return { reason: notice.reason };
  if (obstacle) return { reason: obstacle };
  const [zombie, other] = Object.keys(
    (notice.about === "zombies" && view.zombies[notice.id]) || {},
  );
  return zombie && !other ? { zombie } : { topic: TOPICS[notice.about] };
}

function Story({ zone }: { zone: string }) {
  const { came, next } = useStory(zone);
  return <em data-story>{[...came, ...next].join(" ")} </em>;
}

/** What was pressed, and why it cannot be used now, with the rule a tap away. */
export function NoticeBar({ notice }: { notice: Notice }) {
  const { t } = useTranslation("controls");
  const { t: why } = useTranslation("refusals");
  const c = useContent();
  const table = useTable();
  const { actor, steps } = useControls();
  const about = actor && obstacleOf(notice);
  // A finger that meant a crowded Zone often lands on its Zombies.
  const move =
    notice.about === "zombies" &&
    steps.find(({ target, offer }) => offer.answer.do === "move" && target.id === notice.id);
  const obstacles = Object.entries(useObstacles(about)).flatMap(([name, reason]) => {
    const card = name.slice(about?.length);
    const told = notice.about === "zombies" ? reason !== "not-in-hand" : !card;
    // The notice itself tells of a lock, and of an Objective that lies elsewhere.
    return reason && told && reason !== "locked" && reason !== "nothing-here"
      ? [{ card, reason }]
      : [];
  });
  const alike = new Set(obstacles.map(({ reason }) => reason)).size === 1;
  return (
    <Bar
      raised
      text={
        <>
          {obstacles.slice(0, alike ? 1 : undefined).map(({ card, reason }) => (
            <strong key={card}>
              {!alike
                ? t("notice.barred", { card: c.card(card).name, why: why(reason) })
                : why(reason)}{" "}
            </strong>
          ))}
          {notice.about === "zombies" && <Story zone={notice.id} />}
          {noticeWords(notice, table)}{" "}
          <RuleLink {...ruleFor(notice, table.view, obstacles[0]?.reason)} />
        </>
      }
    >
      {move && (
        <Button
          tone="mint"
          size="small"
          data-do="move"
          onClick={() => table.play(move.offer.answer, move.onward)}
        >
          {stepLabel(move, table.view)}
        </Button>
      )}
      <Button size="small" data-do="back" onClick={() => select()}>
        {t("back")}
      </Button>
    </Bar>
  );
}
