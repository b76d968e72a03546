import { AdviceOverlay, useTrying } from "../advice";
import { Board } from "../board";
import { AttackBox } from "../controls/AttackBox";
import { select, useSpotlight } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useMarks } from "../controls/useMarks";
import { FilmBar, useProjector, useShowing } from "../film";
import type { Ask } from "../protocol/types";
import { CompanyOverlay, usePing } from "../seats";
import { useTable } from "./context";
import { usePhone } from "./useWidth";

function zoneOf(ask: Ask | undefined): string | undefined {
  if (ask?.ask === "zone") return ask.origin;
  return ask && "zone" in ask ? ask.zone : undefined;
}

/** The board of the running game, with this player's controls on it. */
export function Battlefield() {
  const { view, prompt } = useTable();
  const projector = useProjector();
  const trying = useTrying();
  const frame = useShowing((showing) => (trying ? undefined : showing.frame));
  const moment = useShowing((showing) => showing.moment);
  const ping = usePing();
  const { attack, arranging } = useControls();
  const { marks, aim } = useMarks();
  const phone = usePhone();
  const spotlit = useSpotlight(({ zone }) => zone);
  const lit = spotlit ?? (frame ? undefined : zoneOf(view.question));
  return (
    <Board
      view={frame?.view ?? view}
      marks={marks}
      aim={aim}
      moment={moment}
      behind={frame !== undefined}
      wide={frame?.horde}
      urgent={spotlit !== undefined || (prompt !== undefined && !frame?.horde)}
      overlay={!trying && <FilmBar />}
      highlight={lit}
      follow={(phone ? attack?.answer.at : undefined) ?? lit}
      popover={
        attack && !phone
          ? { zone: attack.answer.at, content: <AttackBox offer={attack} /> }
          : undefined
      }
      onBackdrop={() => {
        projector.skip();
        useSpotlight.setState({ zone: undefined });
        if (!arranging) select();
      }}
      onPing={ping}
    >
      {!frame && <AdviceOverlay />}
      <CompanyOverlay />
    </Board>
  );
}
