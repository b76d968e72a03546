import type { View } from "../protocol/types";
import type { Setting } from "./scenery/commission";

export interface Hour extends Pick<View, "rules"> {
  clock?: { night: boolean };
}

/** The sun never rises on the village. In the city it shines unless a clock says otherwise. */
export const settingOf = ({ rules, clock }: Hour): Setting =>
  rules === "second-edition"
    ? { theme: "city", night: clock?.night ?? false }
    : { theme: "village", night: true };
