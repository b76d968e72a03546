import { useEffect, useRef } from "react";
import type { Floorplan } from "../geometry/floorplan";
import { outlineOf } from "../geometry/outline";
import { studio } from "../scenery/studio";
import { at } from "./place";
import styles from "./Scenery.module.css";
import { Sheet } from "./Sheet";

interface Props {
  plan: Floorplan;
  seed: string;
  /** About how many the bitmap may have. */
  pixels: number;
}

/** The painted board, over a plain one that is enough to play on until the paint is dry. */
export function Scenery({ plan, seed, pixels }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    studio.order({ plan, seed, pixels }).then((bitmap) => {
      if (!wanted || !canvas.current) return;
      canvas.current.width = bitmap.width;
      canvas.current.height = bitmap.height;
      canvas.current.getContext("2d")?.drawImage(bitmap, 0, 0);
      canvas.current.toggleAttribute("data-painted", true);
    });
    return () => {
      wanted = false;
      canvas.current?.removeAttribute("data-painted");
    };
  }, [plan, seed, pixels]);
  return (
    <>
      <Sheet rect={plan.bounds}>
        {Object.values(plan.places).map((place) => (
          <path
            key={place.id}
            d={outlineOf(place, 2, 0)}
            className={place.kind === "street" ? styles.street : styles.room}
          />
        ))}
      </Sheet>
      <canvas ref={canvas} className={styles.painting} style={at(plan.bounds)} />
    </>
  );
}
