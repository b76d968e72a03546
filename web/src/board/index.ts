export { Board } from "./Board";
export { MapPreview } from "./MapPreview";
export type { Aim, DoorMark, Mark, Marks, Pointer, Popover, ZoneMark } from "./marks";
