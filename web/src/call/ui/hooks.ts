import { useRoom } from "../../connection";
import type { SeatId } from "../../protocol/types";
import { usePreferences } from "../preferences";
import type { Showing } from "../signals";
import { useCall, voiceOf } from "../state";

export function useOwnVoice(): Showing["voice"] {
  const pushToTalk = usePreferences((preferences) => preferences.pushToTalk);
  return useCall((state) => voiceOf(state, pushToTalk));
}

/** Nothing while the seat is not in the call. */
export function useVoice(seat: SeatId): Showing["voice"] | undefined {
  const isOwn = useRoom((state) => state.seat === seat);
  const ownVoice = useOwnVoice();
  return useCall(({ joined, callers }) => (isOwn && joined ? ownVoice : callers.get(seat)?.voice));
}

export function usePicture(seat: SeatId | undefined): MediaStreamTrack | undefined {
  const own = useRoom((state) => state.seat);
  return useCall(({ camera, callers, routes, pictures }) => {
    if (seat === undefined) return undefined;
    if (seat === own) return camera.track;
    const caller = callers.get(seat);
    const comes = caller?.camera && !caller.spared.includes(own) && routes.get(seat) === "direct";
    return comes ? pictures.get(seat) : undefined;
  });
}

/** Whether `Face` has a picture to show, and so needs room. */
export function useHasVideo(seat: SeatId | undefined): boolean {
  return usePicture(seat) !== undefined;
}

export function useSpeaking(seat: SeatId | undefined): boolean {
  return useCall(({ speaking }) => seat !== undefined && speaking.includes(seat));
}

/** The other players who are in the call, in seating order. */
export function useFriends() {
  const seats = useRoom(({ room }) => room.seats);
  const own = useRoom(({ seat }) => seat);
  const callers = useCall((state) => state.callers);
  return seats.filter(({ id }) => id !== own && callers.has(id));
}
