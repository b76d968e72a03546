import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useCallback, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { contains, enclose, grow, middle, type Point, type Rect } from "./geometry/shapes";

type ZoomEvent = D3ZoomEvent<HTMLDivElement, unknown>;

const MOST_ZOOM = 3;
/** The zoom at which a door is wide enough for a finger. */
const FINGER_ZOOM = 0.95;
/** How much of the Zones next to the subject is kept in view with it. */
const SURROUNDINGS = 55;
/** A board that fits only below this zoom cannot be read whole, and opens on its subject. */
const LEGIBLE_ZOOM = 0.76;
/** A press that travels further than this many pixels is a pan, and no click. */
const CLICK_DISTANCE = 5;

const fitOf = (frame: HTMLElement, { width, height }: Rect) =>
  Math.min(frame.clientWidth / width, frame.clientHeight / height, MOST_ZOOM);

interface Direction {
  /** Kept in view as it changes. */
  subject?: Rect;
  /** Even if the player has chosen a view of their own. */
  urgent: boolean;
  /** The whole board is worth seeing, unless the player has chosen otherwise. */
  wide: boolean;
}

/**
 * Pan and pinch for a `world` within its `frame`. The transform is written straight to the
 * element, so that no gesture waits for React.
 */
export function useCamera(bounds: Rect, { subject, urgent, wide }: Direction) {
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  // What a change of size must preserve: our own choice of view, the whole board, or the player's.
  const stance = useRef<"opening" | "whole" | "steered">("opening");
  const [fitted, setFitted] = useState(true);
  const [closest, setClosest] = useState(0);

  const behavior = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(CLICK_DISTANCE)
        .translateExtent([
          [bounds.x, bounds.y],
          [bounds.x + bounds.width, bounds.y + bounds.height],
        ]),
    [bounds],
  );

  const look = useCallback(
    ({ x, y }: Point, scale: number, glide: boolean) => {
      if (!frame.current || !world.current) return;
      const { clientWidth: width, clientHeight: height } = frame.current;
      const wanted = zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale);
      const extent: [[number, number], [number, number]] = [
        [0, 0],
        [width, height],
      ];
      const allowed = behavior.constrain()(wanted.scale(scale), extent, behavior.translateExtent());
      world.current.toggleAttribute("data-gliding", glide);
      behavior.transform(select(frame.current), allowed);
    },
    [behavior],
  );

  const reveal = useCallback(
    (rect: Rect) => {
      if (!frame.current) return;
      const seen = inView(frame.current);
      if (!contains(grow(seen, 1), rect)) look(middle(rect), zoomTransform(frame.current).k, true);
    },
    [look],
  );

  const reframe = useEffectEvent((element: HTMLDivElement, glide = false) => {
    const fit = fitOf(element, bounds);
    if (fit === 0) return;
    behavior.scaleExtent([fit, MOST_ZOOM]);
    if (stance.current === "steered") {
      look(middle(inView(element)), Math.max(fit, zoomTransform(element).k), false);
    } else {
      const close = fit < LEGIBLE_ZOOM && stance.current === "opening" && !wide;
      look(middle(subject ?? bounds), close ? FINGER_ZOOM : fit, glide);
    }
  });

  useLayoutEffect(() => {
    const [element, stage] = [frame.current, world.current];
    if (!element || !stage) return;
    behavior
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: ZoomEvent) => {
        if (sourceEvent) {
          stance.current = k > fitOf(element, bounds) ? "steered" : "whole";
          stage.removeAttribute("data-gliding");
          // A layer of its own pans twice as fast, but would stay blurred after a pinch.
          stage.style.willChange = "transform";
        }
        stage.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      })
      .on("end", ({ transform: { k } }: ZoomEvent) => {
        stage.style.willChange = "";
        stage.style.setProperty("--zoom", `${k}`);
        setClosest((so) => Math.max(so, k));
        setFitted(k <= fitOf(element, bounds));
      });
    select(element).call(behavior).on("dblclick.zoom", null);
    reframe(element);
    const observer = new ResizeObserver(() => reframe(element));
    observer.observe(element);
    return () => {
      observer.disconnect();
      select(element).on(".zoom", null);
    };
  }, [behavior, bounds]);

  useLayoutEffect(() => {
    if (subject && (urgent || stance.current !== "steered")) reveal(grow(subject, SURROUNDINGS));
  }, [subject, urgent, reveal]);

  const wasWide = useRef(wide);
  useLayoutEffect(() => {
    if (frame.current && wide !== wasWide.current && stance.current === "opening")
      reframe(frame.current, true);
    wasWide.current = wide;
  }, [wide]);

  /** From the whole board to a close look at the subject, and back. */
  function toggle() {
    if (!frame.current) return;
    const fit = fitOf(frame.current, bounds);
    const close = Math.min(MOST_ZOOM, Math.max(FINGER_ZOOM, fit * 1.7));
    stance.current = fitted ? "steered" : "whole";
    look(middle(subject ?? bounds), fitted ? close : fit, true);
  }

  /** From the screen's pixels to board units. */
  function onBoard({ x, y }: Point): Point {
    if (!frame.current || !world.current) return { x, y };
    const { k } = zoomTransform(frame.current);
    const origin = world.current.getBoundingClientRect();
    return { x: (x - origin.x) / k, y: (y - origin.y) / k };
  }

  function revealElement(element: Element) {
    if (!frame.current?.contains(element)) return;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    reveal(enclose([onBoard({ x: left, y: top }), onBoard({ x: right, y: bottom })]));
  }

  return { frame, world, fitted, closest, toggle, onBoard, revealElement };
}

function inView(frame: HTMLElement): Rect {
  const { x, y, k } = zoomTransform(frame);
  return { x: -x / k, y: -y / k, width: frame.clientWidth / k, height: frame.clientHeight / k };
}
