import { useLayoutEffect, useRef } from "react";
import { variables } from "../../art";
import type { Floorplan } from "../geometry/floorplan";
import type { Piece } from "../geometry/layout";
import { middle, type Point } from "../geometry/shapes";
import type { Marks } from "../marks";
import styles from "./Pieces.module.css";
import { TokenFace } from "./TokenFace";

const STEP_MS = 380;

interface Props {
  plan: Floorplan;
  pieces: Piece[];
  marks?: Marks;
  /** By piece, the Zones that it has just come through. */
  routes?: ReadonlyMap<string, readonly string[]>;
}

export function Pieces({ plan, pieces, marks, routes }: Props) {
  return pieces.map((piece) => (
    <Standing
      key={piece.key}
      plan={plan}
      piece={piece}
      marks={marks}
      route={routes?.get(piece.key)}
    />
  ));
}

const translation = ({ x, y }: Point) => `${x}px ${y}px`;

interface StandingProps extends Pick<Props, "plan" | "marks"> {
  piece: Piece;
  route?: readonly string[];
}

/** A piece glides straight to a new place by itself. Given a `route`, it walks that instead. */
function Standing({ plan, piece, marks, route }: StandingProps) {
  const element = useRef<HTMLDivElement>(null);
  const figure = "who" in piece.item;
  useLayoutEffect(() => {
    const walker = element.current;
    if (!walker || !route || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stops = route.flatMap((zone) => plan.places[zone] ?? []);
    const frames = stops.map(({ floor }, index) => ({
      // A figure sets out from wherever its last move has got to.
      translate:
        index === 0 && figure ? getComputedStyle(walker).translate : translation(middle(floor)),
      offset: index / stops.length,
    }));
    for (const animation of walker.getAnimations()) animation.cancel();
    walker.animate(frames, { duration: STEP_MS * stops.length, easing: "ease-in-out" });
  }, [plan, route, figure]);

  const { rect, scale } = piece;
  const [width, height] = [rect.width / scale, rect.height / scale];
  return (
    <div
      ref={element}
      className={styles.piece}
      style={{
        width,
        height,
        left: -width / 2,
        top: -height / 2,
        translate: translation(middle(rect)),
        ...variables({ "--scale": scale }),
      }}
    >
      <TokenFace piece={piece} number={plan.places[piece.zone]?.number} marks={marks} />
    </div>
  );
}
