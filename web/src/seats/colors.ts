import type { SeatColor } from "../protocol/types";

/** Each is light enough for text on a panel, and for dark text on it. */
export const SEAT_TINTS: Record<SeatColor, string> = {
  mint: "#5fe0aa",
  amber: "#f9a94f",
  sky: "#82b8ff",
  rose: "#ff8fc4",
  lemon: "#f2e063",
  violet: "#bda0ff",
  coral: "#ff8a76",
  silver: "#c9ccd3",
};
