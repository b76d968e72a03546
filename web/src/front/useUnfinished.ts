import { useEffect, useState } from "react";
import { api, heldSeats, markMissing } from "../connection";
import type { Summary } from "../protocol/types";

export interface Unfinished extends Summary {
  visited: number;
}

const MOST_ASKED_ABOUT = 12;

async function findUnfinished(): Promise<Unfinished[]> {
  const asked = heldSeats()
    .filter(({ missing }) => !missing)
    .slice(0, MOST_ASKED_ABOUT)
    .map(async ({ code, visited }) => {
      const outcome = await api.summary(code);
      if (outcome.ok) return [{ ...outcome.value, visited }];
      if (outcome.reason === "no-room") markMissing(code);
      return [];
    });
  const rooms = (await Promise.all(asked)).flat();
  return [
    ...rooms.filter(({ status }) => status === "playing"),
    ...rooms.filter(({ status }) => status === "lobby"),
  ];
}

/** This browser's games in progress, then its lobbies, each with the latest visited first. */
export function useUnfinished(): Unfinished[] {
  const [rooms, setRooms] = useState<Unfinished[]>([]);
  useEffect(() => void findUnfinished().then(setRooms), []);
  return rooms;
}
