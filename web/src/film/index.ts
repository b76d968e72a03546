export { useFilming, useProjector, useShowing, useShownChronicle } from "./context";
export { Film } from "./Film";
export { FilmBar } from "./FilmBar";
export { PaceSetting } from "./PaceSetting";
