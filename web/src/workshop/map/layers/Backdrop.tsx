import { useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import type { Border, Floorplan } from "../../../board/geometry/floorplan";
import { coordinates, type Rect } from "../../../board/geometry/shapes";
import { at } from "../../../board/layers/place";
import { Sheet } from "../../../board/layers/Sheet";
import {
  type Commission,
  extentOf,
  pixelsFor,
  type Setting,
} from "../../../board/scenery/commission";
import { studio } from "../../../board/scenery/studio";
import styles from "./layers.module.css";
import { ANYWHERE, rectPath } from "./paths";
import { cutOut, linesUp, retouch } from "./retouching";

const MOST_PIXELS = 2 ** 22;
const FINEST_ZOOM = 1.2;
const MOST_PRINTS = 30;
/** A whole picture can take seconds, so one that only hides seams waits for the hand to rest. */
const REST_MS = 3000;

interface Print {
  url: string;
  job: Commission;
  extent: Rect;
}

interface Easel {
  /** A whole picture, then the patches over it. */
  prints: Print[];
  /** What they show between them. */
  shown?: Commission;
}

const BLANK: Easel = { prints: [] };

async function develop(job: Commission): Promise<Print> {
  const url = URL.createObjectURL(await studio.order(job));
  // Decoded first, so that it takes its place with no blank.
  await Promise.allSettled([Object.assign(new Image(), { src: url }).decode()]);
  return { url, job, extent: extentOf(job) };
}

const showsSeams = ({ prints: [whole, ...patches] }: Easel) =>
  whole && patches.some(({ job }) => !linesUp(whole.job, job));

async function catchUp({ prints, shown }: Easel, order: Commission): Promise<Easel> {
  const job = shown && prints.length < MOST_PRINTS ? retouch(shown, order) : order;
  if (!job) return { prints, shown: order };
  return { prints: [...(job.detail ? prints : []), await develop(job)], shown: order };
}

/** One painting is under way at a time, so a quick hand leaves no queue. */
function useEasel(order: Commission): Easel {
  const [easel, setEasel] = useState(BLANK);
  const painting = useRef<Easel>(undefined);
  useEffect(() => {
    if (painting.current === easel) return;
    function paintOver(ground: Easel) {
      painting.current = easel;
      catchUp(ground, order).then(setEasel);
    }
    if (easel.shown !== order) return paintOver(easel);
    if (!showsSeams(easel)) return;
    const resting = setTimeout(() => paintOver(BLANK), REST_MS);
    return () => clearTimeout(resting);
  }, [order, easel]);
  return easel;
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
  // Deferred, so that the stroke shows first.
  const { prints, shown } = useEasel(useDeferredValue(order));
  const painted = shown?.plan;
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
      {prints.map(({ url, extent }, index) => (
        <img
          key={url}
          src={url}
          alt=""
          className={styles.print}
          style={{
            ...at(extent),
            clipPath: cutOut(
              extent,
              prints.slice(index + 1).map((later) => later.extent),
            ),
          }}
          data-painted={shown?.night ? "night" : "day"}
          data-drying={shown !== order || undefined}
          onLoad={() => URL.revokeObjectURL(url)}
        />
      ))}
      <Sheet rect={ANYWHERE} className={styles[theme]}>
        {wet.map(({ coat, paths }) => (
          <path key={coat} className={styles[coat]} d={paths.join("")} />
        ))}
      </Sheet>
    </>
  );
}
