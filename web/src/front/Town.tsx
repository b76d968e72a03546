import { useEffect, useRef, useState } from "react";
import { drawFloorplan } from "../board/geometry/floorplan";
import { CELL } from "../board/geometry/shapes";
import { studio } from "../board/scenery/studio";
import { settingOf } from "../board/setting";
import type { View } from "../protocol/types";
import styles from "./Town.module.css";

const THUMBNAIL_PIXELS = 2 ** 17;

interface Props {
  view: View;
  pixels?: number;
  night?: boolean;
}

/** A board's bare scenery, covering its parent. The table's own pictures bring all its art along. */
export function Town({ view, pixels = THUMBNAIL_PIXELS, night }: Props) {
  const picture = useRef<HTMLCanvasElement>(null);
  const [seen, setSeen] = useState(false);
  // A long shelf would keep the painter from the pictures that are in sight.
  useEffect(() => {
    const sightings = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
      },
      { rootMargin: "200px" },
    );
    if (picture.current) sightings.observe(picture.current);
    return () => sightings.disconnect();
  }, []);
  useEffect(() => {
    if (!seen) return;
    let current = true;
    const plan = drawFloorplan(view.board);
    const setting = { ...settingOf(view), ...(night && { night }) };
    studio
      .order({ ...setting, subject: "town", plan, pixels })
      .then((painting) => createImageBitmap(painting))
      .then((paint) => {
        const canvas = picture.current;
        if (!current || !canvas) return;
        // The margin and the vaults are cut off.
        const scale = paint.width / plan.bounds.width;
        canvas.width = view.board.width * CELL * scale;
        canvas.height = view.board.height * CELL * scale;
        canvas.getContext("2d")?.drawImage(paint, plan.bounds.x * scale, plan.bounds.y * scale);
        canvas.dataset.painted = "";
      });
    return () => {
      current = false;
    };
  }, [seen, view, pixels, night]);
  return <canvas ref={picture} className={styles.town} />;
}
