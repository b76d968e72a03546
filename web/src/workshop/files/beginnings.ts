import i18next from "i18next";
import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { complain } from "../../app/complain";
import type { Outcome } from "../../connection/api";
import { questSource, roomsQuestSource } from "../../connection/quests";
import { pickWords } from "../../i18n";
import { toast } from "../../ui";
import type { Draft } from "../draft";
import { begin } from "./drawer";

export function openDraft(draft: Draft): void {
  begin(draft);
  const name = pickWords(draft.name) || i18next.t("nameless", { ns: "workshop" });
  toast(i18next.t("opened", { ns: "workshop-files", name }));
}

function openFetched(outcome: Outcome<Draft>): void {
  if (outcome.ok) openDraft(outcome.value);
  else complain(outcome.reason);
}

/** Any built-in or shared one. */
export const openQuest = (id: string): Promise<void> => questSource(id).then(openFetched);
export const openRoomsQuest = (code: string): Promise<void> =>
  roomsQuestSource(code).then(openFetched);

/** Does what the page's address asks once, and strikes it out, so that a reload loses no work. */
export function useAskedFor(key: string, act: (value: string) => void): void {
  const value = useSearchParams()[0].get(key);
  useEffect(() => {
    const address = new URL(location.href);
    if (value === null || !address.searchParams.has(key)) return;
    address.searchParams.delete(key);
    history.replaceState(null, "", address);
    act(value);
  });
}
