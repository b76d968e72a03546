import { use } from "react";
import type { Box, Catalog } from "../protocol/types";
import { api } from "./api";
import { backoff } from "./backoff";

let loading: Promise<Catalog> | undefined;

async function fetchUntilAnswered(): Promise<Catalog> {
  for (let failures = 0; ; failures++) {
    const outcome = await api.catalog();
    if (outcome.ok) return outcome.value;
    await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
  }
}

export function loadCatalog(): Promise<Catalog> {
  loading ??= fetchUntilAnswered();
  return loading;
}

/** Suspends until the catalog has come. */
export function useCatalog(): Catalog {
  return use(loadCatalog());
}

/** The content of a rule set. */
export function useBox(rules: string): Box {
  const box = useCatalog().boxes[rules];
  if (!box) throw new Error(`The catalog has no rule set ${rules}`);
  return box;
}
