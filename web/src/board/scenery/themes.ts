import { CITY } from "./city";
import type { Setting } from "./commission";
import type { Theme } from "./theme";
import { VILLAGE } from "./village";

export const THEMES: Record<Setting["theme"], Theme> = { village: VILLAGE, city: CITY };
