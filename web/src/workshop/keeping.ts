/** Keeps the draft in the browser. Not through app/storage, which hides what went wrong. */

import i18next from "i18next";
import { useEffect } from "react";
import { RULE_SETS } from "../front/ruleSets";
import { toast } from "../ui";
import { advance, type Draft, type History, useHistory, type Version } from "./draft";
import { mentioned } from "./map/model/references";

const KEY = "shamble.draft";
/** So that opening another quest can still be undone after a reload. */
const KEPT_STEPS = 10;

const warn = (trouble: "damaged" | "full" | "elsewhere") =>
  toast(i18next.t(`keeping.${trouble}`, { ns: "workshop" }), "trouble");

/** It may throw on what is no draft at all. */
export function isSoundDraft(draft: Draft): boolean {
  const texts = [draft.plan, ...Object.values(draft.name), ...mentioned(draft)];
  return (
    RULE_SETS.some((rules) => rules === draft.rules) &&
    texts.every((text) => typeof text === "string")
  );
}

const isSound = ({ draft, origin }: Version): boolean =>
  isSoundDraft(draft) && [origin.x, origin.y].every(Number.isInteger);

/** The oldest first. None, if the text is damaged. */
export function versionsIn(text: string): Version[] {
  try {
    const versions: Version[] = JSON.parse(text);
    return versions.every(isSound) ? versions : [];
  } catch {
    return [];
  }
}

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function store({ past, present }: History): boolean {
  return [[...past.slice(-KEPT_STEPS), present], [present]].some((versions) => {
    try {
      localStorage.setItem(KEY, JSON.stringify(versions));
      return true;
    } catch {
      return false;
    }
  });
}

/** The text that the history already knows of. */
let known: string | null = null;

function catchUp(): "damaged" | "elsewhere" | undefined {
  const text = stored();
  if (text === null || text === known) return undefined;
  known = text;
  const past = versionsIn(text);
  const present = past.pop();
  if (!present) return "damaged";
  const before = useHistory.getState();
  if (before.past.length + before.future.length === 0) {
    useHistory.setState({ past, present, opened: before.opened + 1 });
    return undefined;
  }
  advance(present);
  return useHistory.getState().present === present ? "elsewhere" : undefined;
}

/** Before anything is drawn, so that the page opens on the kept draft. */
let untold = catchUp();

export function useKeeping(): void {
  useEffect(() => {
    let [listening, saved] = [false, true];
    function hear() {
      listening = true;
      const news = untold ?? catchUp();
      [listening, untold] = [false, undefined];
      if (news) warn(news);
    }
    hear();
    const unsubscribe = useHistory.subscribe((history, before) => {
      // What came from another tab is not sent back to it.
      if (listening || history.present === before.present) return;
      const wasSaved = saved;
      saved = store(history);
      known = stored();
      if (wasSaved && !saved) warn("full");
    });
    addEventListener("storage", hear);
    return () => {
      unsubscribe();
      removeEventListener("storage", hear);
    };
  }, []);
}
