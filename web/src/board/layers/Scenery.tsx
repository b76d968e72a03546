import { type ComponentProps, useEffect, useState } from "react";
import { outlineOf } from "../geometry/outline";
import type { Size } from "../geometry/shapes";
import { type Commission, extentOf } from "../scenery/commission";
import { studio } from "../scenery/studio";
import { at } from "./place";
import styles from "./Scenery.module.css";
import { Sheet } from "./Sheet";

const OUTSKIRTS_PIXELS = 900_000;
const DRAFT_PIXELS = 2 ** 18;
/** Past about 20 by 20 cells a draft is a blur, which would only hide the crisp plan. */
const LARGEST_DRAFTED = 16 * DRAFT_PIXELS;

const areaOf = ({ width, height }: Size) => width * height;

interface Props extends Omit<Commission, "subject"> {
  outskirts?: boolean;
}

/** The painted board, over a plan in its colours, which shows the Zones until the paint is dry. */
export function Scenery({ outskirts, ...order }: Props) {
  return (
    <>
      <Sheet rect={order.plan.bounds} className={styles[order.theme]}>
        {Object.values(order.plan.places).map((place) => (
          <path
            key={place.id}
            d={outlineOf(place, 3, 5)}
            className={place.kind === "street" ? styles.street : styles.room}
          />
        ))}
      </Sheet>
      <Painting {...order} subject="town" />
      {outskirts && <Painting {...order} subject="outskirts" pixels={OUTSKIRTS_PIXELS} />}
    </>
  );
}

/** A new picture fades in over the last, which stays until then, so that dusk falls with no blank. */
function Painting(commission: Commission) {
  const { subject, plan, pixels, theme, night } = commission;
  const [prints, setPrints] = useState<Print[]>([]);
  const blank = prints.length === 0;
  // A large town comes first as a draft, so that nothing on the page waits behind its fine detail.
  const drafted = blank && subject === "town" && areaOf(plan.bounds) <= LARGEST_DRAFTED;
  const wanted = drafted ? Math.min(pixels, DRAFT_PIXELS) : pixels;
  useEffect(() => {
    let current = true;
    studio.order({ subject, plan, pixels: wanted, theme, night }).then((picture) => {
      if (current) setPrints((old) => withPrint(old, { picture, night, pixels: wanted }));
    });
    return () => {
      current = false;
    };
  }, [subject, plan, wanted, theme, night]);
  return prints.map((print) => (
    <Picture
      key={print.serial}
      picture={print.picture}
      data-painted={print.night ? "night" : "day"}
      data-drying={print.pixels !== pixels || undefined}
      className={styles[subject]}
      style={at(extentOf(commission))}
      onAnimationEnd={() => setPrints((all) => all.filter(({ serial }) => serial >= print.serial))}
    />
  ));
}

interface Print {
  serial: number;
  picture: Blob;
  night: boolean;
  pixels: number;
}

function withPrint(prints: Print[], print: Omit<Print, "serial">): Print[] {
  const last = prints.at(-1);
  if (last?.picture === print.picture) return prints.with(-1, { ...last, ...print });
  return [...prints, { ...print, serial: (last?.serial ?? 0) + 1 }];
}

/** A canvas would be a layer of its own, which makes each frame of a pan cost twice as much. */
function Picture({ picture, ...rest }: { picture: Blob } & ComponentProps<"img">) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(picture);
    const image = Object.assign(new Image(), { src: url });
    // Shown once it is decoded, so that it fades in and does not pop.
    const show = () => image.src === url && setSource(url);
    image.decode().then(show, show);
    return () => {
      image.removeAttribute("src");
      URL.revokeObjectURL(url);
    };
  }, [picture]);
  return source && <img src={source} alt="" {...rest} />;
}
