import { create } from "zustand";

export interface Toast {
  text: string;
  tone: "news" | "trouble";
}

const SHOWN_FOR_MS = 5000;
const MOST_SHOWN = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

/** Shows a line for a few seconds. The same line again replaces the first. */
export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const fresh = { text, tone };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text !== text), fresh].slice(-MOST_SHOWN),
  }));
  setTimeout(() => dismiss(fresh), SHOWN_FOR_MS);
}
