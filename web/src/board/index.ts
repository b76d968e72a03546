export { Board } from "./Board";
export { useBoard } from "./context";
export type { Moment } from "./cues";
export { MapPreview } from "./MapPreview";
export type { Aim, DoorMark, Mark, Marks, Pointer, Popover, ZoneMark } from "./marks";
