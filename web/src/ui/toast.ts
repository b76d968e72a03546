import { create } from "zustand";
import type { Subject } from "../reference/subject";

export interface Toast {
  text: string;
  tone: "news" | "trouble";
  /** The rule behind it, which it links to. */
  rule?: Subject;
}

const SHOWN_FOR_MS = 5000;
const WITH_A_LINK_MS = 9000;
const MOST_SHOWN = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

/** Shows a line for a few seconds. The same line again replaces the first. */
export function toast(text: string, tone: Toast["tone"] = "news", rule?: Subject): void {
  const fresh = { text, tone, rule };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text !== text), fresh].slice(-MOST_SHOWN),
  }));
  setTimeout(() => dismiss(fresh), rule ? WITH_A_LINK_MS : SHOWN_FOR_MS);
}
