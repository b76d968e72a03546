export { CompanyOverlay } from "./CompanyOverlay";
export { RewindButton } from "./Rewind";
export { RoomNotices } from "./RoomNotices";
export { usePing } from "./usePing";
export { useIsOnlooker, useSeats } from "./useSeats";
export { WaitBar } from "./WaitBar";
export { intentWords } from "./words";
