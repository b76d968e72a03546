import { useEffect } from "react";
import { useBox, useIsHost, useRoom, useRoomActions } from "../connection";
import { afterAnswer, amend, select, useSelection, useSpotlight } from "../controls/selection";
import type { View } from "../protocol/types";
import { TableContext, type TableState } from "./context";
import { Screen } from "./Screen";

function Game({ view }: { view: View }) {
  const { room, seat, present, prompt, asides, canUndo, busy, chronicle } = useRoom(
    (state) => state,
  );
  const actions = useRoomActions();
  const box = useBox(view.rules);
  const host = useIsHost();
  const asked = prompt !== undefined;

  useEffect(() => () => select(), []);
  useEffect(() => {
    // My turn brings my own dashboard back, unless I am reading a card.
    if (asked && !useSelection.getState().held) amend({ inspected: undefined });
  }, [asked]);

  const table: TableState = {
    view,
    box,
    prompt,
    asides,
    canUndo,
    biters: chronicle
      .flatMap(({ events }) => events)
      .findLast((event) => event.event === "zombies-attacked")?.zombies,
    players: room.players.map((id) => ({
      name: room.seats.find((other) => other.id === id)?.name ?? "",
      present: present.includes(id),
      me: id === seat,
    })),
    play(answer) {
      if (busy) return;
      select(afterAnswer(useSelection.getState(), answer, view.question));
      useSpotlight.setState({ zone: undefined });
      void actions.play(answer);
    },
    endWait: host ? () => void actions.send({ op: "end-wait" }) : undefined,
    undo() {
      select();
      void actions.undo();
    },
  };
  return (
    <TableContext value={table}>
      <Screen />
    </TableContext>
  );
}

/** The whole screen of a game that has begun. */
export function Table() {
  const view = useRoom((state) => state.view);
  return view && <Game view={view} />;
}
