/** localStorage as JSON. Where a browser refuses storage, values last as long as the page. */

const PREFIX = "shamble.";
const unsaved = new Map<string, unknown>();

export function recall(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Calls back whenever another tab changes the value, until the returned function is called. */
export function watch(key: string, onChange: () => void): () => void {
  const heed = (event: StorageEvent) => event.key === PREFIX + key && onChange();
  addEventListener("storage", heed);
  return () => removeEventListener("storage", heed);
}
