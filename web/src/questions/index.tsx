import type { ReactElement } from "react";
import type { Ask } from "../protocol/types";
import {
  RerollPanel,
  RescuePanel,
  SacrificePanel,
  SavePanel,
  SkillPanel,
  UseSkillPanel,
} from "./choices";
import { FindPanel } from "./FindPanel";
import { KeepRollsPanel } from "./KeepRollsPanel";
import { KillPanel } from "./KillPanel";
import { SharePanel } from "./SharePanel";

export { ArrangePanel } from "./ArrangePanel";
export { KeepResults } from "./KeepResults";
export { SharePanel } from "./SharePanel";
export { askWords } from "./words";

/** Null for a question that is answered by pointing at the board. */
export function panelFor(ask: Ask): ReactElement | null {
  switch (ask.ask) {
    case "action":
    case "turn-order":
    case "free-move":
    case "zone":
      return null;
    case "find":
      return <FindPanel ask={ask} />;
    case "reroll":
      return <RerollPanel ask={ask} />;
    case "kill":
      return <KillPanel ask={ask} />;
    case "share":
      return <SharePanel ask={ask} />;
    case "save":
      return <SavePanel ask={ask} />;
    case "sacrifice":
      return <SacrificePanel ask={ask} />;
    case "skill":
      return <SkillPanel ask={ask} />;
    case "rescue":
      return <RescuePanel ask={ask} />;
    case "keep-rolls":
      return <KeepRollsPanel ask={ask} />;
    case "use-skill":
      return <UseSkillPanel ask={ask} />;
  }
}
