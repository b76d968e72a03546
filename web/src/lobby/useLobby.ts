import { useBox, useCatalog, useIsHost, useRoom, useRoomActions } from "../connection";

/** What every part of the lobby works from. */
export function useLobby() {
  const room = useRoom((state) => state.room);
  const seat = useRoom((state) => state.seat);
  const quest = useCatalog().quests.find(({ id }) => id === room.lobby.quest);
  if (!quest) throw new Error(`The catalog has no quest ${room.lobby.quest}`);
  return {
    room,
    lobby: room.lobby,
    seat,
    quest,
    box: useBox(quest.rules),
    isHost: useIsHost(),
    send: useRoomActions().send,
    nameOf: (id: number) => room.seats.find((other) => other.id === id)?.name ?? "",
  };
}
