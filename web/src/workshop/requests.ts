/** The workshop's routes, as `shamble.protocol.workshop` describes them. */

import type { Outcome, Trouble } from "../connection/api";
import { backoff } from "../connection/backoff";
import type {
  Inspection,
  Quest,
  RandomQuery,
  Reading,
  Refusal,
  Sight,
  TrialGame,
  Vocabularies,
} from "../protocol/types";
import type { Draft } from "./draft";

async function ask<T>(
  path: string,
  init?: RequestInit,
  as: "json" | "blob" = "json",
): Promise<Outcome<T>> {
  try {
    const response = await fetch(`/api/workshop/${path}`, init);
    if (response.ok) return { ok: true, value: await response[as]() };
    const { reason }: Partial<Refusal> = await response.json();
    return { ok: false, reason: reason ?? "unreachable" };
  } catch {
    // No network, a proxy's error page in place of JSON, or a request that was called off.
    return { ok: false, reason: "unreachable" };
  }
}

function posting(draft: Partial<Draft>, signal?: AbortSignal): RequestInit {
  const headers = { "content-type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(draft), signal };
}

export const workshop = {
  vocabulary: () => ask<Vocabularies>("vocabulary"),
  check: (draft: Draft) => ask<Inspection>("check", posting(draft)),
  sight: (draft: Draft, zone: string, signal?: AbortSignal) =>
    ask<Sight>(`sight?${new URLSearchParams({ zone })}`, posting(draft, signal)),
  read: (file: Blob) => ask<Reading>("read", { method: "POST", body: file }),
  write: (draft: Draft) => ask<Blob>("write", posting(draft), "blob"),
  random: (recipe: RandomQuery) =>
    ask<Quest>(`random?${new URLSearchParams({ ...recipe, seed: `${recipe.seed}` })}`),
  trial: (draft: Draft, seed: number, signal: AbortSignal) =>
    ask<TrialGame>(`trial?seed=${seed}`, posting(draft, signal)),
};

/** Whether the same request may fare better later. */
export const passes = (trouble: Trouble): boolean =>
  ["unreachable", "too-fast", "too-many"].includes(trouble);

export const rest = (failures: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, backoff(failures)));
