import type { ReactNode } from "react";
import { createStore } from "zustand";
import type { OpenRoom } from "../connection/connection";
import { RoomContext } from "../connection/hooks";
import { TableContext, type TableState } from "./context";

const ROOM = { settings: {}, seats: [], loans: {}, lobby: { claims: {} } };

interface Props extends Pick<TableState, "view" | "box" | "prompt"> {
  asides?: TableState["asides"];
  children: ReactNode;
}

/** For tests: a table at one position, with no server behind it. */
export function Staged({ view, box, prompt, asides = [], children }: Props) {
  const state = { version: 1, view, prompt, chronicle: [], present: [], room: ROOM };
  const room = { store: createStore(() => state), actions: {} } as unknown as OpenRoom;
  const idle = { playerOf: () => undefined, canUndo: false, play() {}, undo() {} };
  return (
    <RoomContext value={room}>
      <TableContext value={{ ...idle, view, box, prompt, asides }}>{children}</TableContext>
    </RoomContext>
  );
}
