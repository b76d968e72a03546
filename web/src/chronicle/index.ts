export { Chronicle } from "./Chronicle";
export { Herald } from "./Herald";
