/** The Zone whose settings are shown. */

import { create } from "zustand";
import { own } from "../../app/own";
import { currentSketch, useSketch } from "./editing";
import type { Cell } from "./model/grid";
import { cellsOf, type ZoneId } from "./model/plan";
import { namesIn } from "./model/sketch";
import { colorOf, type VaultColor, vaultOf } from "./model/ways";

/** Once its name is gone, renamed or joined to another, the Zone is known by where it was. */
const useSelection = create<{ zone?: ZoneId; cell?: Cell; vault?: VaultColor }>(() => ({}));

export function selectZone(zone: ZoneId | null): void {
  const { plan, draft } = currentSketch();
  const vault = zone === null ? undefined : own(draft.vaults, zone);
  useSelection.setState(
    zone === null ? {} : { zone, cell: cellsOf(plan, zone)[0], vault: vault && colorOf(vault) },
    true,
  );
}

export function useSelectedZone(): ZoneId | null {
  const sketch = useSketch();
  const { zone, cell, vault } = useSelection();
  if (zone && namesIn(sketch).has(zone)) return zone;
  return (vault ? vaultOf(sketch.draft, vault) : cell && sketch.plan.cells.get(cell)) ?? null;
}
