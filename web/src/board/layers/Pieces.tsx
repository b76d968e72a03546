import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { variables } from "../../art";
import type { Floorplan } from "../geometry/floorplan";
import type { Piece } from "../geometry/layout";
import { middle, type Point } from "../geometry/shapes";
import type { Marks } from "../marks";
import type { Leg, Route } from "../routes";
import styles from "./Pieces.module.css";
import { TokenFace } from "./TokenFace";

const APPEAR_MS = 300;

interface Props {
  plan: Floorplan;
  pieces: Piece[];
  marks?: Marks;
  /** By piece, how it has just come to its place. */
  routes?: ReadonlyMap<string, Route>;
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

/** Waits at each stop until its leg begins. The last leg ends wherever the element then belongs. */
function walk(walker: HTMLElement, legs: readonly Leg[], stops: readonly string[]): void {
  const duration = legs.at(-1)?.end;
  if (!duration) return;
  const frames = legs.flatMap(({ start }, index) => [
    { translate: stops[index], offset: (legs[index - 1]?.end ?? 0) / duration },
    { translate: stops[index], offset: start / duration, easing: "ease-in-out" },
  ]);
  walker.animate(frames, duration);
}

interface StandingProps extends Pick<Props, "plan" | "marks"> {
  piece: Piece;
  route?: Route;
}

/** A piece glides straight to a new place by itself. Given a `route`, it walks that instead. */
function Standing({ plan, piece, marks, route }: StandingProps) {
  const element = useRef<HTMLDivElement>(null);
  const follow = useEffectEvent(({ legs, appears, count }: Route) => {
    const { item } = piece;
    const walker = element.current;
    const joined = item.type === "zombies" && item.count > count;
    if (!walker || joined || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stops = legs.map(({ from }) =>
      translation(middle(plan.places[from]?.floor ?? piece.rect)),
    );
    // A figure sets out from wherever its last move has got to.
    if ("who" in item) stops[0] = getComputedStyle(walker).translate;
    for (const animation of walker.getAnimations()) animation.cancel();
    walk(walker, legs, stops);
    if (appears === undefined) return;
    walker.animate([{ opacity: 0, scale: 0.2, offset: 0 }], {
      delay: appears,
      duration: APPEAR_MS,
      fill: "backwards",
    });
  });
  useLayoutEffect(() => {
    if (route) follow(route);
  }, [route]);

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
