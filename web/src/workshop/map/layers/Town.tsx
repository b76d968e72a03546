import { memo, useMemo } from "react";
import { own } from "../../../app/own";
import { Icon } from "../../../art";
import type { Floorplan } from "../../../board/geometry/floorplan";
import { layOut } from "../../../board/geometry/layout";
import { Banners } from "../../../board/layers/Banners";
import { Doors } from "../../../board/layers/Doors";
import { Lighting } from "../../../board/layers/Lighting";
import { Pieces } from "../../../board/layers/Pieces";
import { at } from "../../../board/layers/place";
import { Sheet } from "../../../board/layers/Sheet";
import { ZoneLabels } from "../../../board/layers/Zones";
import { settingOf } from "../../../board/setting";
import type { Vocabulary } from "../../../protocol/types";
import { USUAL_HOUR, useDraft } from "../../draft";
import { positionOf, type Scene } from "../scene";
import { Backdrop } from "./Backdrop";
import styles from "./layers.module.css";
import { ANYWHERE } from "./paths";

interface Props {
  scene: Scene;
  plan: Floorplan;
  box: Vocabulary;
}

/** The draft, in the layers of a game's board. */
export const Town = memo(function Town({ scene, plan, box }: Props) {
  const draft = useDraft();
  const { rules, modes = [], start, exit, companions, zombies, objectives, loot, spawns } = draft;
  const { pieces, banners } = useMemo(
    () => layOut(plan, positionOf({ companions, zombies, objectives, loot, spawns }, box)),
    [plan, box, companions, zombies, objectives, loot, spawns],
  );
  const night = modes.includes("night") && box.night_hours.includes(draft.hour ?? USUAL_HOUR);
  const hour = { rules, modes, clock: { night } };
  const home = start && own(plan.places, start);
  const tagged = Object.entries(plan.places).filter(
    ([id, { kind }]) => kind === "vault" || id === start || id === exit,
  );
  return (
    <>
      <Backdrop plan={plan} {...settingOf(hour)} />
      <Lighting plan={plan} view={hour} pieces={pieces} />
      {home && (
        <span aria-hidden className={styles.start} style={at(home.floor)}>
          <Icon name="start" />
        </span>
      )}
      <Doors plan={plan} view={scene} named />
      <Banners plan={plan} banners={banners} />
      <Pieces plan={plan} pieces={pieces} />
      <Names plan={plan} />
      <ZoneLabels
        plan={{ ...plan, places: Object.fromEntries(tagged) }}
        view={{ board: { start, exit }, goals: [], zombies: {}, survivors: {} }}
        numbers={false}
      />
    </>
  );
});

const Names = memo(function Names({ plan }: { plan: Floorplan }) {
  return (
    <Sheet rect={ANYWHERE} className={styles.names}>
      {Object.values(plan.places).map(({ id, main }) => (
        <text key={id} x={main.x + 9} y={main.y + 7} data-zone={id}>
          {id}
        </text>
      ))}
    </Sheet>
  );
});
