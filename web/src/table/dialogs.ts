import { create } from "zustand";

/** The dialogs that a key opens as well as a button. One at a time. */
export type DialogName = "quest" | "gear" | "keys" | "chronicle" | "settings";

const useOpened = create<{ name?: DialogName }>(() => ({}));

export function openDialog(name: DialogName | undefined): void {
  useOpened.setState({ name });
}

/** The props that tie a `Dialog` to its name. */
export function useDialog(name: DialogName) {
  return {
    open: useOpened((opened) => opened.name === name),
    onOpenChange: (open: boolean) => openDialog(open ? name : undefined),
  };
}
