/** Quests by their ids: built in, from the server's folder, or shared by a player. */

import { useEffect, useState } from "react";
import { recall, remember } from "../app/storage";
import type { Fault, FaultyQuest, Quest, QuestEntry, Summary } from "../protocol/types";
import { type Outcome, request, type Trouble } from "./api";
import { useCatalog } from "./catalog";

const SHARED = "shared/";
const MOST_REMEMBERED = 8;

export type Sharing =
  { ok: true; value: QuestEntry } | { ok: false; reason: Trouble; faults: Fault[] };

/** Stores a quest on the server, if it passes the checker. The same quest gets the same id. */
export async function shareQuest(
  quest: Partial<Quest> | Blob,
  { listed = true } = {},
): Promise<Sharing> {
  const [type, body] =
    quest instanceof Blob
      ? ["application/toml", quest]
      : ["application/json", JSON.stringify(quest)];
  try {
    const headers = { "content-type": type };
    const response = await fetch("/api/quests", { method: "POST", headers, body });
    const answer = await response.json();
    if (!response.ok) {
      const { reason, faults = [] }: Partial<FaultyQuest> = answer;
      return { ok: false, reason: reason ?? "unreachable", faults };
    }
    if (listed) rememberQuest(answer);
    return { ok: true, value: answer };
  } catch {
    return { ok: false, reason: "unreachable", faults: [] };
  }
}

const path = (id: string) => `quests/${id.split("/").map(encodeURIComponent).join("/")}`;

export const questEntry = (id: string) => request<QuestEntry>(path(id));
export const questSource = (id: string) => request<Quest>(`${path(id)}/source`);
export const roomsQuestSource = (code: string) =>
  request<Quest>(`rooms/${encodeURIComponent(code)}/quest/source`);

export const isShared = (id: string) => id.startsWith(SHARED);
export const sharedId = (hash: string) => SHARED + hash;

/** The address of a shared quest's page. */
export function questLink(id: string, origin: string = location.origin): string {
  return `${origin}/q/${id.slice(SHARED.length)}`;
}

/** The id of the quest whose link is in this text, whichever of its addresses the server had. */
export function questAt(text: string): string | undefined {
  const hash = /\/q\/(\w+)/.exec(text)?.[1];
  return hash && sharedId(hash.toLowerCase());
}

/** Nothing until the server has answered. Asks again when `id` changes. */
function useEntryAt(path: string | undefined, id: string): Outcome<QuestEntry> | undefined {
  const [known, setKnown] = useState<{ id: string; outcome: Outcome<QuestEntry> }>();
  useEffect(() => {
    let wanted = true;
    if (path) void request<QuestEntry>(path).then((outcome) => wanted && setKnown({ id, outcome }));
    return () => {
      wanted = false;
    };
  }, [path, id]);
  return known?.id === id ? known.outcome : undefined;
}

export const useQuestEntry = (id: string) => useEntryAt(path(id), id);

/** For someone outside the room. Unless it is built in, only the room is sure to have it. */
export function useRoomsQuest({ code, quest }: Summary): QuestEntry | undefined {
  const { quests, lessons } = useCatalog();
  const builtIn = [...quests, ...lessons].find(({ id }) => id === quest);
  const own = useEntryAt(builtIn ? undefined : `rooms/${code}/quest`, quest);
  return own?.ok ? own.value : builtIn;
}

interface Remembered {
  id: string;
  name: string;
}

function remembered(): Remembered[] {
  const stored = recall("quests");
  return Array.isArray(stored) ? stored.filter((quest) => typeof quest?.id === "string") : [];
}

/** The shared quests that this browser has sent or played, the latest first. */
export const rememberedQuests = (): string[] => remembered().map(({ id }) => id);

/** Each edit makes a new id, so a quest takes the place of an earlier one of its name. */
export function rememberQuest({ id, name: words }: Pick<QuestEntry, "id" | "name">): void {
  if (!isShared(id)) return;
  const name = JSON.stringify(words);
  const others = remembered().filter((other) => other.name !== name);
  remember("quests", [{ id, name }, ...others].slice(0, MOST_REMEMBERED));
}

export function forgetQuest(id: string): void {
  remember(
    "quests",
    remembered().filter((other) => other.id !== id),
  );
}
