export { Dashboard, useShownSurvivor } from "./Dashboard";
