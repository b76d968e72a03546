import { useInspection } from "../checker/useInspection";
import { useDraft } from "../draft";
import { layout, useRevealed } from "../forms/fields";
import { selectZone } from "../map/selection";
import { tabOf, type ZoneId, zonesOf } from "../spotlight";
import { Landmarks, Loot, Objective, Zombies } from "./Contents";
import { Ground, Header } from "./Ground";
import { Overview } from "./Overview";
import { SpawnsHere } from "./Spawns";
import { Ways } from "./Ways";
import { zoneAt } from "./zoneAt";

/** All that a quest says of one Zone or, with none selected, of the whole map. */
export function ZonePanel({ zone: selected }: { zone: ZoneId | null }) {
  const draft = useDraft();
  const { faults } = useInspection();
  useRevealed((path) => tabOf(path) === "zone" && selectZone(zoneAt(path, draft, faults) ?? null));
  const zone = zonesOf(draft).find(({ id }) => id === selected);
  if (!zone) return <Overview />;
  return (
    <div className={layout.form}>
      <Header zone={zone} />
      <Landmarks zone={zone} />
      <Objective zone={zone.id} />
      <SpawnsHere zone={zone.id} />
      <Zombies key={`zombies ${zone.id}`} zone={zone.id} />
      <Loot key={`loot ${zone.id}`} zone={zone.id} />
      <Ways zone={zone} />
      <Ground zone={zone} />
    </div>
  );
}
