import { useEffect, useRef } from "react";
import { outlineOf } from "../geometry/outline";
import { type Commission, extentOf } from "../scenery/commission";
import { studio } from "../scenery/studio";
import { at } from "./place";
import styles from "./Scenery.module.css";
import { Sheet } from "./Sheet";

const OUTSKIRTS_PIXELS = 900_000;

interface Props extends Omit<Commission, "subject"> {
  outskirts?: boolean;
}

/** The painted board, over a plain one that shows the Zones until the paint is dry. */
export function Scenery({ outskirts, ...order }: Props) {
  return (
    <>
      <Sheet rect={order.plan.bounds}>
        {Object.values(order.plan.places).map((place) => (
          <path
            key={place.id}
            d={outlineOf(place, 2, 0)}
            className={place.kind === "street" ? styles.street : styles.room}
          />
        ))}
      </Sheet>
      <Painting {...order} subject="town" />
      {outskirts && <Painting {...order} subject="outskirts" pixels={OUTSKIRTS_PIXELS} />}
    </>
  );
}

function Painting(commission: Commission) {
  const { subject, plan, seed, pixels } = commission;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    let wanted = true;
    studio.order({ subject, plan, seed, pixels }).then((bitmap) => {
      if (!wanted || !element) return;
      element.width = bitmap.width;
      element.height = bitmap.height;
      element.getContext("2d")?.drawImage(bitmap, 0, 0);
      element.toggleAttribute("data-painted", true);
    });
    return () => {
      wanted = false;
      element?.removeAttribute("data-painted");
    };
  }, [subject, plan, seed, pixels]);
  return <canvas ref={canvas} className={styles[subject]} style={at(extentOf(commission))} />;
}
