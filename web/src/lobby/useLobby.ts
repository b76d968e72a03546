import { useBox, useCatalog } from "../connection";
import { useSeats } from "../seats";

/** What every part of the lobby works from. */
export function useLobby() {
  const seats = useSeats();
  const { lobby } = seats.room;
  const { quests, supplies } = useCatalog();
  const quest = quests.find(({ id }) => id === lobby.quest);
  const supply = quest && supplies[quest.rules];
  if (!quest || !supply) throw new Error(`The catalog has no quest ${lobby.quest}`);
  return { ...seats, lobby, quest, supply, box: useBox(quest.rules) };
}
