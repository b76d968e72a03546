export { SoundSetting } from "./SoundSetting";
export type { Sound } from "./sounds";
export { sound, wakeOnGestures } from "./speaker";
