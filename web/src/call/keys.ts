import { useCall } from "./state";

const NOT_TYPED_IN = ["range", "checkbox", "radio", "button"];

function isTyping(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NOT_TYPED_IN.includes(target.type);
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, select"))
  );
}

export function hold(held: boolean): void {
  useCall.setState({ held });
}

/** M mutes and V talks. Keys go by their place, so that they work in a Russian layout too. */
export function bindKeys(toggleMicrophone: () => void, until: AbortSignal): void {
  const options = { signal: until, capture: true };

  function press(event: KeyboardEvent): void {
    const { joined, microphone } = useCall.getState();
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // A stray key never opens a microphone that is closed.
    if (!joined || !microphone.track || chord || event.repeat || isTyping(event.target)) return;
    if (event.code === "KeyM") toggleMicrophone();
    else if (event.code === "KeyV") hold(true);
  }

  addEventListener("keydown", press, options);
  addEventListener("keyup", ({ code }) => code === "KeyV" && hold(false), options);
  // The key may come up in another window.
  addEventListener("blur", () => hold(false), { signal: until });
}
