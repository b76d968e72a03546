import { useEffect, useMemo, useRef, useState } from "react";
import type { Border, Floorplan } from "../../../board/geometry/floorplan";
import { coordinates } from "../../../board/geometry/shapes";
import { at } from "../../../board/layers/place";
import { Sheet } from "../../../board/layers/Sheet";
import { type Commission, pixelsFor, type Setting } from "../../../board/scenery/commission";
import { studio } from "../../../board/scenery/studio";
import styles from "./layers.module.css";
import { ANYWHERE, rectPath } from "./paths";

const MOST_PIXELS = 2 ** 22;
const FINEST_ZOOM = 1.2;

interface Print {
  order: Commission;
  url: string;
}

/** The last picture painted. One is under way at a time, so a quick hand leaves no queue. */
function usePrint(order: Commission): Print | undefined {
  const [print, setPrint] = useState<Print>();
  const painting = useRef(false);
  useEffect(() => {
    if (painting.current || print?.order === order) return;
    painting.current = true;
    studio.order(order).then(async (picture) => {
      const url = URL.createObjectURL(picture);
      // Decoded first, so that it takes the last one's place with no blank.
      await Promise.allSettled([Object.assign(new Image(), { src: url }).decode()]);
      painting.current = false;
      setPrint({ order, url });
    });
  }, [order, print]);
  useEffect(() => print && (() => URL.revokeObjectURL(print.url)), [print]);
  return print;
}

type Coat = "street" | "room" | "wall" | "way";
const COATS: Partial<Record<Border, Coat>> = {
  wall: "wall",
  door: "wall",
  arch: "way",
  open: "way",
};

/** The flat colour of each cell and each border, by its path. */
function coatsOf(plan?: Floorplan): Map<string, Coat> {
  const coats = new Map<string, Coat>();
  for (const { kind, cells, sides } of Object.values(plan?.places ?? {})) {
    for (const cell of cells) coats.set(rectPath(cell), kind === "street" ? "street" : "room");
    for (const side of sides) {
      const ends = [side.from, side.to].map(coordinates).sort();
      const coat = COATS[side.border];
      if (coat) coats.set(`M${ends.join("L")}`, coat);
    }
  }
  return coats;
}

/** The game's own scenery. What has changed since it was painted shows in flat colours meanwhile. */
export function Backdrop({ plan, theme, night }: Setting & { plan: Floorplan }) {
  const order = useMemo((): Commission => {
    const pixels = pixelsFor(plan.bounds, FINEST_ZOOM, MOST_PIXELS);
    return { subject: "town", plan, theme, night, pixels };
  }, [plan, theme, night]);
  const print = usePrint(order);
  const painted = print?.order.plan;
  const wet = useMemo(() => {
    if (painted === plan) return [];
    const [was, now] = [coatsOf(painted), coatsOf(plan)];
    const gone = [...was.keys()].filter((path) => path.endsWith("Z") && !now.has(path));
    const fresh = (coat: Coat) =>
      [...now].flatMap(([path, own]) => (own === coat && was.get(path) !== coat ? path : []));
    const coats = (["street", "room", "way", "wall"] as const).map((coat) => ({
      coat,
      paths: fresh(coat),
    }));
    return [{ coat: "bare", paths: gone }, ...coats];
  }, [painted, plan]);
  return (
    <>
      {print && (
        <img
          src={print.url}
          alt=""
          className={styles.print}
          style={at(print.order.plan.bounds)}
          data-painted={print.order.night ? "night" : "day"}
          data-drying={print.order !== order || undefined}
        />
      )}
      <Sheet rect={ANYWHERE} className={styles[theme]}>
        {wet.map(({ coat, paths }) => (
          <path key={coat} className={styles[coat]} d={paths.join("")} />
        ))}
      </Sheet>
    </>
  );
}
