export { CallControls, CallSettingsButton } from "./ui/CallControls";
export { CallProvider } from "./ui/CallProvider";
export { CallStrip } from "./ui/CallStrip";
export { Face } from "./ui/Face";
export { useHasVideo, useSpeaking } from "./ui/hooks";
