export type { RoomActions } from "./actions";
export { api, type Outcome, socketUrl, type Trouble } from "./api";
export { loadCatalog, useBox, useCatalog } from "./catalog";
export { Connection, type OpenRoom } from "./connection";
export { RoomContext, useIsHost, useOpenRoom, useRoom, useRoomActions } from "./hooks";
export {
  bareCode,
  forgetSeat,
  type HeldSeat,
  heldSeat,
  heldSeats,
  holdSeat,
  markMissing,
} from "./seats";
export { holderOf, type RoomState } from "./state";
