/** How the forms and the checker point at the map, and at each other. */

import { create } from "zustand";
import type { ZoneKind } from "../protocol/types";
import type { Draft } from "./draft";
import { readPlan, zoneKind } from "./map/model/plan";

export type ZoneId = string;
export type Path = readonly (string | number)[];
export type Tab = "zone" | "story" | "goals" | "survivors" | "trials";

export interface Places {
  zones?: readonly ZoneId[];
  doors?: readonly string[];
}

interface Spotlight {
  tab: Tab;
  lit: Places | null;
  /** Set while a form waits for a click on the map. */
  picking: ((zone: ZoneId | null) => void) | null;
  /** What was last asked for: a new object every time. */
  revealed: { path: Path } | null;
}

export const useSpotlight = create<Spotlight>(() => ({
  tab: "zone",
  lit: null,
  picking: null,
  revealed: null,
}));

export const openTab = (tab: Tab): void => useSpotlight.setState({ tab });

/** Scrolls to it too. */
export function showTab(tab: Tab): void {
  openTab(tab);
  document.querySelector("[data-tabs]")?.scrollIntoView();
}

/** Lights these places on the map and brings them into view. */
export const light = (lit: Places | null): void => useSpotlight.setState({ lit });

/** Asks for a click on the map. Escape, or another request, answers null. */
export function pickZone(): Promise<ZoneId | null> {
  useSpotlight.getState().picking?.(null);
  return new Promise((resolve) => {
    useSpotlight.setState({
      picking(zone) {
        useSpotlight.setState({ picking: null });
        resolve(zone);
      },
    });
  });
}

const KEYS: Record<Exclude<Tab, "zone" | "trials">, readonly (keyof Draft)[]> = {
  story: [
    "rules",
    "name",
    "briefing",
    "number",
    "difficulty",
    "minutes",
    "team",
    "next",
    "modes",
    "deck",
    "hour",
    "objective_xp",
    "one_box",
  ],
  goals: ["goals", "special"],
  survivors: ["survivors"],
};

/** The tab that edits a top-level key. The map's keys are in the Zone tab. */
export function tabOf([key]: Path): Tab {
  const tabs = Object.keys(KEYS) as (keyof typeof KEYS)[];
  return tabs.find((tab) => KEYS[tab].some((own) => own === key)) ?? "zone";
}

/** The element marked `data-path` with the longest prefix of the path. */
function marked(path: Path): HTMLElement | undefined {
  const prefixes = path.map((_, dropped) => path.slice(0, path.length - dropped).join("."));
  const all = [...document.querySelectorAll<HTMLElement>("[data-path]")];
  return prefixes.flatMap((prefix) => all.filter(({ dataset }) => dataset.path === prefix))[0];
}

const FOCUSABLE = ":is(input, textarea, select, button, [tabindex]):not(:disabled)";

/** Goes to where this key is mended: its field, or the map's tool for it. */
export function reveal(path: Path): void {
  useSpotlight.setState({ tab: tabOf(path), revealed: { path } });
  // The second frame finds the tab drawn, with whatever it unfolded for the path.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      const element = marked(path);
      const field = element?.matches(FOCUSABLE)
        ? element
        : element?.querySelector<HTMLElement>(FOCUSABLE);
      field?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "nearest" });
    }),
  );
}

export interface DraftZone {
  id: ZoneId;
  kind: ZoneKind;
  /** As the game will number it. */
  number: number;
}

/** Many fields ask after each edit, and a large plan is slow to read. */
let latest = { plan: "", drawn: new Set<ZoneId>() };

/** In reading order, then the vaults. */
export function zonesOf({ plan, vaults = {} }: Pick<Draft, "plan" | "vaults">): DraftZone[] {
  if (latest.plan !== plan) latest = { plan, drawn: new Set(readPlan(plan).cells.values()) };
  const { drawn } = latest;
  return [...new Set([...drawn, ...Object.keys(vaults)])].map((id, index) => ({
    id,
    kind: drawn.has(id) ? zoneKind(id) : "vault",
    number: index + 1,
  }));
}
