import { useBox, useCatalog, useRoom } from "../connection";
import { useSeats } from "../seats";

/** What every part of the lobby works from. */
export function useLobby() {
  const seats = useSeats();
  const { lobby } = seats.room;
  const quest = useRoom((state) => state.quest);
  const supply = useCatalog().supplies[quest?.rules ?? ""];
  if (!quest || !supply) throw new Error(`The lobby lacks its quest ${lobby.quest}`);
  const box = useBox(quest.rules);
  const roster = [...Object.keys(quest.survivors), ...Object.keys(box.survivors)];
  return { ...seats, lobby, quest, supply, box, roster };
}
