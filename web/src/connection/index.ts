export { api, type Outcome, socketUrl, type Trouble } from "./api";
export { loadCatalog, useBox, useCatalog } from "./catalog";
export { Connection, type OpenRoom, type RoomActions } from "./connection";
export { RoomContext, useIsHost, useRoom, useRoomActions } from "./hooks";
export { bareCode, forgetSeat, type HeldSeat, heldSeat, heldSeats, holdSeat } from "./seats";
export type { RoomState } from "./state";
