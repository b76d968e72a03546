import { useLocation } from "wouter";
import { forgetSeat, useRoom, useRoomActions } from "../connection";

/** Gives up the seat for good, and goes to the front page. */
export function useLeave(): () => Promise<void> {
  const code = useRoom(({ room }) => room.code);
  const { send } = useRoomActions();
  const [, navigate] = useLocation();
  return async () => {
    if (!(await send({ op: "leave" }))) return;
    forgetSeat(code);
    navigate("/");
  };
}
