import type { Fault } from "../../protocol/types";

export const isEmptyLevel = ({ id, path = [] }: Fault): boolean =>
  id === "too-few" && path[2] === "skills";

/** A Survivor's empty levels are one job, so only the next to be filled is told. */
export function withoutRepeats(faults: readonly Fault[]): Fault[] {
  const nextFor = ({ path }: Fault) =>
    faults.find((other) => isEmptyLevel(other) && other.path?.[1] === path?.[1]);
  return faults.filter((fault) => !isEmptyLevel(fault) || fault === nextFor(fault));
}
