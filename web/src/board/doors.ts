import type { View } from "../protocol/types";

export type DoorState = "open" | "closed" | "locked";

export type Latches = Pick<View, "open_doors" | "locked_doors">;

export function doorStateOf({ open_doors, locked_doors }: Latches, door: string): DoorState {
  if (open_doors.includes(door)) return "open";
  return locked_doors.includes(door) ? "locked" : "closed";
}
