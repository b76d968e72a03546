import { useEffect, useState } from "react";
import { useRoom } from "../connection";
import type { Tally } from "../protocol/types";
import { type Answered, askAsSeat } from "../saves/requests";

/** Of the game as it stood when the caller appeared. Nothing while it is on its way. */
export function useTally(): [Answered<Tally> | undefined, () => void] {
  const code = useRoom(({ room }) => room.code);
  const [answer, setAnswer] = useState<Answered<Tally>>();
  useEffect(() => {
    if (!answer) void askAsSeat<Tally>(code, "tally").then(setAnswer);
  }, [code, answer]);
  return [answer, () => setAnswer(undefined)];
}
