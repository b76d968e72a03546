import { useRoomActions } from "../connection";
import { useIsOnlooker } from "./useSeats";

/** Points at a Zone for everyone. An onlooker cannot. */
export function usePing(): ((zone: string) => void) | undefined {
  const { point } = useRoomActions();
  return useIsOnlooker() ? undefined : point;
}
