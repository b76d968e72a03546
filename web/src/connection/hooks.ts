import { createContext, use } from "react";
import { useStore } from "zustand";
import type { RoomActions } from "./actions";
import type { OpenRoom } from "./connection";
import type { RoomState } from "./state";

export const RoomContext = createContext<OpenRoom | undefined>(undefined);

export function useOpenRoom(): OpenRoom {
  const room = use(RoomContext);
  if (!room) throw new Error("This component belongs inside a room");
  return room;
}

/** Follows a part of the room's state. `select` must pick a value, not build one. */
export function useRoom<T>(select: (state: RoomState) => T): T {
  return useStore(useOpenRoom().store, select);
}

export function useRoomActions(): RoomActions {
  return useOpenRoom().actions;
}

export function useIsHost(): boolean {
  return useRoom(({ room, seat }) => room.host === seat);
}
