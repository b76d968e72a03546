import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";
import { CELL, contains, grow, middle, type Rect } from "../../board/geometry/shapes";
import type { XY } from "./model/grid";

type ZoomEvent = D3ZoomEvent<HTMLDivElement, unknown>;

const ZOOMS: [number, number] = [0.06, 2.5];
/** A small map is not blown up, so that there is room to draw round it. */
const ROOMY_ZOOM = 0.95;
/** Below this the Zones' names cannot be read. */
const LEGIBLE_ZOOM = 0.3;

/** How near the frame's edge a stroke moves the view, in pixels, and by how many a millisecond. */
const [BRINK, CREEP] = [12, 0.3];

export type OnScreen = Pick<MouseEvent, "clientX" | "clientY">;
export type Camera = ReturnType<typeof useDeskCamera>;

/**
 * Pan and zoom for a desk that is drawn on. Unlike a game's camera it stays put as the board
 * changes, and it leaves one finger and the left button to the tool unless that `pans`.
 */
export function useDeskCamera(desk: Rect, pans: () => boolean) {
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const behavior = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent(ZOOMS), []);

  const heeds = useEffectEvent((event: MouseEvent | TouchEvent) => {
    if ("touches" in event) return event.touches.length > 1 || pans();
    return event.type === "wheel" || event.button > 0 || pans();
  });

  useLayoutEffect(() => {
    const [element, stage] = [frame.current, world.current];
    if (!element || !stage) return;
    behavior
      .filter((event) => heeds(event))
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: ZoomEvent) => {
        if (sourceEvent) stage.style.willChange = "transform";
        stage.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      })
      .on("end", ({ transform: { k } }: ZoomEvent) => {
        stage.style.willChange = "";
        stage.style.setProperty("--zoom", `${k}`);
        stage.toggleAttribute("data-far", k < LEGIBLE_ZOOM);
      });
    select(element).call(behavior).on("dblclick.zoom", null);
    return () => void select(element).on(".zoom", null);
  }, [behavior]);

  useLayoutEffect(() => {
    // The middle of the view stays over the desk, so the map cannot be lost.
    behavior.constrain((transform, [[left, top], [right, bottom]]) => {
      const [x, y] = transform.invert([(left + right) / 2, (top + bottom) / 2]);
      const beyond = (at: number, from: number, length: number) =>
        at - Math.max(from, Math.min(at, from + length));
      return transform.translate(beyond(x, desk.x, desk.width), beyond(y, desk.y, desk.height));
    });
  }, [behavior, desk]);

  return useMemo(() => {
    function inView(): Rect | undefined {
      if (!frame.current) return undefined;
      const { clientWidth, clientHeight } = frame.current;
      const { x, y, k } = zoomTransform(frame.current);
      return { x: -x / k, y: -y / k, width: clientWidth / k, height: clientHeight / k };
    }

    function show(rect: Rect, closest = ROOMY_ZOOM) {
      if (!frame.current) return;
      const { clientWidth: width, clientHeight: height } = frame.current;
      const k = Math.max(ZOOMS[0], Math.min(width / rect.width, height / rect.height, closest));
      const { x, y } = middle(rect);
      const centred = zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k);
      behavior.transform(select(frame.current), centred.scale(k));
    }

    /** Moves no further than it must. */
    function reveal(rect: Rect) {
      const seen = inView();
      if (!frame.current || !seen || contains(seen, rect)) return;
      const wanted = grow(rect, CELL / 3);
      if (wanted.width > seen.width || wanted.height > seen.height)
        return show(wanted, zoomTransform(frame.current).k);
      const short = (axis: "x" | "y", size: "width" | "height") =>
        Math.max(0, seen[axis] - wanted[axis]) +
        Math.min(0, seen[axis] + seen[size] - wanted[axis] - wanted[size]);
      behavior.translateBy(select(frame.current), short("x", "width"), short("y", "height"));
    }

    function zoomBy(factor: number) {
      if (frame.current) behavior.scaleBy(select(frame.current), factor);
    }

    /** Creeps toward a pointer that is at the frame's edge or past it. Tells whether it is. */
    function follow({ clientX, clientY }: OnScreen, ms: number): boolean {
      if (!frame.current) return false;
      const { left, top, right, bottom } = frame.current.getBoundingClientRect();
      const side = (at: number, from: number, to: number) =>
        Number(at < from + BRINK) - Number(at > to - BRINK);
      const [x, y] = [side(clientX, left, right), side(clientY, top, bottom)];
      if (!x && !y) return false;
      const by = (CREEP * ms) / zoomTransform(frame.current).k;
      behavior.translateBy(select(frame.current), x * by, y * by);
      return true;
    }

    /** From the screen's pixels to cells, with fractions. */
    function onDesk({ clientX, clientY }: OnScreen): XY {
      if (!frame.current) return { x: 0, y: 0 };
      const { left, top } = frame.current.getBoundingClientRect();
      const [x, y] = zoomTransform(frame.current).invert([clientX - left, clientY - top]);
      return { x: x / CELL, y: y / CELL };
    }

    return { frame, world, inView, show, reveal, zoomBy, follow, onDesk };
  }, [behavior]);
}
