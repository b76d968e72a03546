import type { Fault } from "../../protocol/types";

export function useFaultText(): (fault: Fault) => string {
  return (fault) => fault.sentence;
}
