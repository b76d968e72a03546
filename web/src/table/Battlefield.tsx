import { AdviceOverlay } from "../advice";
import { Board } from "../board";
import { useRoom } from "../connection";
import { AttackBox } from "../controls/AttackBox";
import { select, useSpotlight } from "../controls/selection";
import { useControls } from "../controls/useControls";
import { useMarks } from "../controls/useMarks";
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
  const { view } = useTable();
  const events = useRoom((room) => room.events);
  const ping = usePing();
  const { attack, arranging } = useControls();
  const { marks, aim } = useMarks();
  const phone = usePhone();
  const lit = useSpotlight(({ zone }) => zone) ?? zoneOf(view.question);
  return (
    <Board
      view={view}
      marks={marks}
      aim={aim}
      events={events}
      highlight={lit}
      follow={phone ? (attack?.answer.at ?? lit) : undefined}
      popover={
        attack && !phone
          ? { zone: attack.answer.at, content: <AttackBox offer={attack} /> }
          : undefined
      }
      onBackdrop={() => {
        useSpotlight.setState({ zone: undefined });
        if (!arranging) select();
      }}
      onPing={ping}
    >
      <AdviceOverlay />
      <CompanyOverlay />
    </Board>
  );
}
