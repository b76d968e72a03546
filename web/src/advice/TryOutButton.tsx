import { useTranslation } from "react-i18next";
import ThoughtBubble from "~icons/game-icons/think";
import { select } from "../controls/selection";
import { useTable } from "../table/context";
import { Button } from "../ui";
import { tryOut } from "./trial";

/** My Survivors on the board, those yet to play first. */
export function useOwnSurvivors(): string[] {
  const { view, playerOf } = useTable();
  const own = Object.entries(view.survivors).filter(([who, { zone }]) => playerOf(who)?.me && zone);
  return own
    .toSorted(
      ([, one], [, other]) => Number(one.status === "done") - Number(other.status === "done"),
    )
    .map(([who]) => who);
}

export function TryOutButton() {
  const { t } = useTranslation("advice");
  const { view, prompt } = useTable();
  const [who] = useOwnSurvivors();
  if (!who || prompt || view.status !== "playing") return null;
  return (
    <Button
      size="small"
      data-do="try-out"
      onClick={() => {
        select();
        tryOut(who);
      }}
    >
      <ThoughtBubble aria-hidden /> <span>{t("trial.begin")}</span>
    </Button>
  );
}
