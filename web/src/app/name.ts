import { recall, remember } from "./storage";

/** The name last typed in this browser. */
export function knownName(): string | undefined {
  const name = recall("name");
  return typeof name === "string" ? name : undefined;
}

export function rememberName(name: string): void {
  remember("name", name);
}
