import type { ReactNode } from "react";
import { Icon, Portrait } from "../art";
import { useBoard } from "../board";
import { type Arrow, arrowOver, arrowThrough } from "../board/geometry/arrows";
import { outlineOf } from "../board/geometry/outline";
import { around, distance, enclose, middle, type Point, toward } from "../board/geometry/shapes";
import { at } from "../board/layers/place";
import { Sheet } from "../board/layers/Sheet";
import type { Flight, Leg } from "../protocol/types";
import { useTable } from "../table/context";
import styles from "./AdviceOverlay.module.css";
import { groupBy, tollsOf } from "./groups";
import { useAttackOdds } from "./useCounsel";
import { useForecast } from "./useForecast";

const GAP = 24;
const GHOST = 36;
/** A second Action's arrow bows downward, clear of the counts on the tokens' shoulders. */
const DIP = -0.18;

function Stroke({ shape, ...marks }: { shape?: Arrow } & Record<`data-${string}`, unknown>) {
  return (
    shape && (
      <g className={styles.arrow} {...marks}>
        <path className={styles.casing} d={shape.shaft} />
        <path d={shape.shaft} />
        <path className={styles.head} d={shape.head} />
      </g>
    )
  );
}

/** One arrow for each way taken. It is open only if all that go that way are. */
function arrowsOf(legs: Leg[]): [string, [Leg, ...Leg[]]][] {
  const moving = legs.filter(({ to, motive }) => to && motive.cause !== "exit");
  return groupBy(moving, ({ motive, to, onward }) => `${motive.origin} ${to} ${onward}`);
}

/** The forecast and an attack's Line of Sight. Panels say both in words, so this is for the eye. */
export function AdviceOverlay() {
  const { plan, pieces } = useBoard();
  const { view } = useTable();
  const { forecast, preview } = useForecast();
  const arrows = arrowsOf(forecast?.legs ?? []);
  const sight = useAttackOdds(preview?.attack).counsel?.sight;
  const unseen = sight ? Object.values(plan.places).filter(({ id }) => !(id in sight)) : [];
  const centre = (zone?: string): Point => middle(plan.places[zone ?? ""]?.floor ?? plan.bounds);

  /** Just inside the next Zone, and short of whoever stands there. */
  function doorstep(from: Point, zone: string | undefined): Point {
    const cells = plan.places[zone ?? ""]?.cells.map(middle) ?? [];
    const [nearest = centre(zone)] = cells.toSorted(
      (a, b) => distance(from, a) - distance(from, b),
    );
    return toward(nearest, from, pieces.some((piece) => piece.zone === zone) ? GAP / 2 : 0);
  }

  /** A vault is drawn beside the board, so the way there ends at the hatch. */
  function hatchIn(zone: string, to: string | undefined): Point | undefined {
    const hatch = plan.places[zone]?.hatches.find((way) => way.to === to);
    return hatch && middle(hatch.rect);
  }

  const hatchFor = ({ motive, to }: Leg) => hatchIn(motive.origin, to);

  /** A route breaks off where it goes down a hatch, and goes on from the one that it comes up by. */
  function stretchesOf({ kind, zone, route }: Flight): Point[][] {
    const stretches = [[figures(zone, [kind])]];
    for (const [place, to] of route.entries()) {
      const from = route[place - 1] ?? zone;
      if (view.board.zones[from]?.kind === "vault")
        stretches.push([hatchIn(to, from) ?? centre(to)]);
      const down = view.board.zones[to]?.kind === "vault" ? hatchIn(from, to) : undefined;
      stretches.at(-1)?.push(down ?? centre(to));
    }
    return stretches;
  }

  function figures(zone: string, kinds: string[]): Point {
    const own = pieces.filter(
      ({ zone: here, item }) =>
        here === zone && item.type === "zombies" && kinds.includes(item.kind),
    );
    return own.length > 0 ? middle(enclose(own.map(({ rect }) => rect))) : centre(zone);
  }

  return (
    <>
      <div aria-hidden className={styles.routes}>
        <Sheet rect={plan.bounds}>
          {forecast?.flights?.flatMap((flight) =>
            stretchesOf(flight).map((points, place, all) => (
              <Stroke
                key={`${flight.kind} ${place}`}
                data-flight={flight.kind}
                shape={arrowThrough(points, all.length > 1 ? GAP / 3 : GAP)}
              />
            )),
          )}
        </Sheet>
      </div>
      <div aria-hidden className={styles.overlay}>
        <Sheet rect={plan.bounds}>
          <path className={styles.unseen} d={unseen.map((p) => outlineOf(p, 0, 0)).join("")} />
          {arrows.map(([key, legs]) => {
            const [{ motive, to, onward }] = legs;
            const kinds = legs.flatMap(({ zombies }) => Object.keys(zombies));
            const from = onward ? centre(motive.origin) : figures(motive.origin, kinds);
            const hatch = hatchFor(legs[0]);
            const end = hatch ?? doorstep(from, to);
            const gap = hatch ? GAP / 3 : GAP;
            return (
              <Stroke
                key={key}
                data-leg={`${motive.origin} ${to}`}
                data-onward={onward}
                data-open={legs.every(({ open }) => open) || undefined}
                shape={onward ? arrowOver(from, end, gap, DIP) : arrowThrough([from, end], gap)}
              />
            );
          })}
        </Sheet>
        {arrows.map(([key, legs]) => {
          const [{ motive, to }] = legs;
          const from = centre(motive.origin);
          const midway = middle(enclose([from, hatchFor(legs[0]) ?? doorstep(from, to)]));
          return (
            legs.every(({ open }) => open) && (
              <b key={key} className={styles.doubt} style={at(around(midway, 15))}>
                ?
              </b>
            )
          );
        })}
        {forecast?.flights?.map(({ kind, zone, route }) => (
          <Badge key={kind} zone={route.at(-1) ?? zone} tone="flight">
            <Icon name="exit" />
            {route.length}
          </Badge>
        ))}
        {forecast &&
          tollsOf(forecast).map(({ zone, wounds, doomed, unsure }) => (
            <Badge key={zone} zone={zone} tone="toll">
              <Icon name={doomed.length > 0 ? "death" : "heart"} />
              {wounds > 0 ? `−${wounds}` : 0}
              {unsure && "?"}
            </Badge>
          ))}
        {preview?.moves && view.turn && (
          <span className={styles.ghost} style={at(around(centre(preview.path.at(-1)), GHOST))}>
            <Portrait who={view.turn.who} size={GHOST} />
          </span>
        )}
      </div>
    </>
  );
}

function Badge({ zone, tone, children }: { zone: string; tone: string; children: ReactNode }) {
  const place = useBoard().plan.places[zone];
  return (
    place && (
      <span className={styles.badge} data-tone={tone} data-at={zone} style={at(place.main)}>
        <b>{children}</b>
      </span>
    )
  );
}
