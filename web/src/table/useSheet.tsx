import { type ReactNode, useEffect, useState } from "react";
import { useRoom, useRoomActions } from "../connection";
import { AttackBox } from "../controls/AttackBox";
import { useSelection } from "../controls/selection";
import { useControls } from "../controls/useControls";
import type { KeepRolled } from "../protocol/types";
import { ArrangePanel, KeepResults, panelFor, SharePanel } from "../questions";
import { useTable } from "./context";
import { usePhone } from "./useWidth";

function useKeepResults(): ReactNode {
  const { onEvents } = useRoomActions();
  const [rolls, setRolls] = useState<KeepRolled[]>([]);
  useEffect(
    () =>
      onEvents((events) => {
        const rolled = events.filter((event) => event.event === "keep-rolled");
        if (rolled.length > 0) setRolls(rolled);
      }),
    [onEvents],
  );
  const who = rolls[0]?.who;
  return who && <KeepResults key={who} who={who} rolls={rolls} onSeen={() => setRolls([])} />;
}

/** The Wounds that another player shares out, unless I am reading a card or have put them away. */
function useOthersWounds(): ReactNode {
  const { question } = useTable().view;
  const version = useRoom((room) => room.version);
  const reading = useSelection(({ held }) => held !== undefined);
  const [hiddenAt, setHiddenAt] = useState<number>();
  if (question?.ask !== "share" || reading || hiddenAt === version) return null;
  return <SharePanel ask={question} onHide={() => setHiddenAt(version)} />;
}

/** What rises over the dashboard: keep rolls just made, a question, my trade, or on a phone my attack. */
export function useSheet(): ReactNode {
  const { view, prompt } = useTable();
  const { actor, arranging, attack } = useControls();
  const phone = usePhone();
  const keepResults = useKeepResults();
  const othersWounds = useOthersWounds();
  if (keepResults) return keepResults;
  if (!prompt) return othersWounds;
  if (actor && arranging && prompt.arranging) {
    return <ArrangePanel who={actor} terms={prompt.arranging} {...arranging} />;
  }
  if (attack && phone) return <AttackBox offer={attack} />;
  return view.question && panelFor(view.question);
}
