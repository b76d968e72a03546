import type { View } from "../protocol/types";

export type DoorState = "open" | "closed" | "locked";

export function doorStateOf({ open_doors, locked_doors }: View, door: string): DoorState {
  if (open_doors.includes(door)) return "open";
  return locked_doors.includes(door) ? "locked" : "closed";
}
