import { useEffect } from "react";
import { TryOut } from "../advice";
import { holderOf, useBox, useRoom, useRoomActions } from "../connection";
import { afterAnswer, amend, select, useSelection, useSpotlight } from "../controls/selection";
import { Film } from "../film";
import type { SeatId, View } from "../protocol/types";
import { type Player, TableContext, type TableState } from "./context";
import { Screen } from "./Screen";

function Game({ view }: { view: View }) {
  const { room, seat, present, asked, prompt, asides, canUndo, busy, chronicle } = useRoom(
    (state) => state,
  );
  const actions = useRoomActions();
  const box = useBox(view.rules);
  const mine = prompt !== undefined;

  useEffect(() => () => select(), []);
  useEffect(() => {
    // My turn brings my own dashboard back, unless I am reading a card.
    if (mine && !useSelection.getState().held) amend({ inspected: undefined });
  }, [mine]);

  function playerIn(id: SeatId | undefined): Player | undefined {
    const found = room.seats.find((other) => other.id === id);
    const here = found?.role === "bot" || present.some((other) => other === id);
    return found && { ...found, present: here, me: id === seat };
  }

  const table: TableState = {
    view,
    box,
    prompt,
    asides,
    canUndo,
    biters: chronicle
      .flatMap(({ events }) => events)
      .findLast((event) => event.event === "zombies-attacked")?.zombies,
    playerOf: (who) => playerIn(holderOf(room, who)),
    asked: playerIn(asked),
    play(answer, further) {
      if (busy) return;
      select(afterAnswer(useSelection.getState(), answer, view.question));
      useSpotlight.setState({ zone: undefined });
      void actions.play(answer, further);
    },
    undo() {
      select();
      void actions.undo();
    },
  };
  return (
    <TableContext value={table}>
      <Film>
        <TryOut>
          <Screen />
        </TryOut>
      </Film>
    </TableContext>
  );
}

/** The whole screen of a game that has begun. */
export function Table() {
  const view = useRoom((state) => state.view);
  return view && <Game view={view} />;
}
