export { Chronicle } from "./Chronicle";
