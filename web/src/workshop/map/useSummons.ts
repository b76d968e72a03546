/** How the map answers the checker and the forms. */

import { useEffect, useEffectEvent } from "react";
import { own } from "../../app/own";
import { middleOfEdge } from "../../board/geometry/floorplan";
import { around, enclose, type Rect } from "../../board/geometry/shapes";
import { type Places, tabOf, useSpotlight } from "../spotlight";
import { takeTool } from "./hand";
import type { Scene } from "./scene";
import { TOOLS, type ToolName } from "./tools";
import type { Camera } from "./useDeskCamera";

export const placesOf = ({ floorplan }: Scene, zones: readonly string[] = []) =>
  zones.flatMap((zone) => own(floorplan?.places, zone) ?? []);

/** Round each doorway and trapdoor of these doors. */
export const doorsOf = (scene: Scene, doors: readonly string[] = []): Rect[] =>
  doors.flatMap((id) => {
    const door = own(scene.board.doors, id);
    const hatches = placesOf(scene, door?.zones).flatMap((place) => place.hatches);
    return [
      ...(door?.edges ?? []).map((edge) => around(middleOfEdge(edge), 56)),
      ...hatches.filter((hatch) => hatch.door === id).map(({ rect }) => rect),
    ];
  });

export function useSummons(scene: Scene, tools: readonly ToolName[], camera: Camera): void {
  const lit = useSpotlight((spotlight) => spotlight.lit);
  const picking = useSpotlight((spotlight) => spotlight.picking);
  const revealed = useSpotlight((spotlight) => spotlight.revealed);

  const bringIntoView = useEffectEvent(({ zones, doors }: Places) => {
    const rects = [...placesOf(scene, zones).map(({ main }) => main), ...doorsOf(scene, doors)];
    if (rects.length) camera.reveal(enclose(rects));
  });
  useEffect(() => {
    if (lit) bringIntoView(lit);
  }, [lit]);

  useEffect(() => {
    if (!picking) return;
    const asker = document.activeElement;
    camera.frame.current?.focus();
    camera.frame.current?.scrollIntoView({ block: "nearest" });
    return () => {
      if (asker instanceof HTMLElement && document.activeElement === camera.frame.current)
        asker.focus();
    };
  }, [picking, camera]);

  // What is missing is mended with its tool. A fault in a drawn plan may need any.
  const handTool = useEffectEvent((key: unknown) => {
    if (key === "plan" && scene.floorplan) return;
    const tool = tools.find((name) => TOOLS[name].writes === key);
    if (tool) takeTool(tool);
  });
  useEffect(() => {
    if (revealed?.path.length === 1 && tabOf(revealed.path) === "zone") handTool(revealed.path[0]);
  }, [revealed]);
}
