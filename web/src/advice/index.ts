export { AdviceOverlay } from "./AdviceOverlay";
export { ForecastButton } from "./ForecastButton";
export { ForecastPanel } from "./ForecastPanel";
export { RollOdds } from "./RollOdds";
export { TryOut } from "./TryOut";
export { TryOutButton } from "./TryOutButton";
export { useTrying } from "./trial";
