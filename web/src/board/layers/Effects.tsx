import clsx from "clsx";
import { memo, useState } from "react";
import { Icon, type IconName, variables, ZombieCard, ZombieToken } from "../../art";
import { type Cue, cuesOf, type Moment } from "../cues";
import { arrowOver } from "../geometry/arrows";
import type { Floorplan } from "../geometry/floorplan";
import { layOut, type Piece, survivorKey, zombiesKey } from "../geometry/layout";
import { cut, middle, type Point, toward } from "../geometry/shapes";
import { Arrow } from "./Arrow";
import styles from "./Effects.module.css";
import { Fire } from "./Fire";
import { Sheet } from "./Sheet";

const ICONS = {
  slash: "attack",
  bite: "wound",
  break: "broken",
  escort: "escort",
  noise: "noise",
  death: "death",
  prize: "objective",
  wound: "heart",
  heal: "heart",
} satisfies Record<string, IconName>;

interface Props {
  plan: Floorplan;
  pieces: Piece[];
  moment: Moment;
}

/** More than can still be playing, however fast they come. */
const MOMENTS_KEPT = 8;

/** Plays each new moment where the pieces then stood, and lets those before it run to their end. */
export function Effects(now: Props) {
  const [kept, setKept] = useState([{ ...now, serial: 0 }]);
  const last = kept.at(-1);
  if (last && last.moment !== now.moment) {
    setKept([...kept, { ...now, serial: last.serial + 1 }].slice(-MOMENTS_KEPT));
  }
  return kept.map(({ serial, ...props }) => <Cues key={serial} {...props} />);
}

/** Plays as it is mounted. Each cue fades out by itself, and takes no click. */
const Cues = memo(function Cues({ plan, pieces, moment: { events, before, ms } }: Props) {
  const [over, setOver] = useState<readonly number[]>([]);

  const cues = cuesOf(events, ms > 0);
  const known = cues.length > 0 ? [...pieces, ...layOut(plan, before).pieces] : [];

  function zoneAt(id: string): Point | undefined {
    const place = plan.places[id];
    return place && middle(place.floor);
  }

  /** Where it stands, or where it stood if it has just left the board. */
  function pieceAt(wanted: string): Point | undefined {
    const piece = known.find(({ key }) => key === wanted);
    return piece && middle(piece.rect);
  }

  function pointOf(cue: Cue): Point | undefined {
    if (!("zone" in cue)) return pieceAt(survivorKey(cue.who));
    const floor = plan.places[cue.zone]?.floor;
    if (!floor) return undefined;
    if (!("kind" in cue)) return middle(floor);
    // Away from the Survivors, or a kill would seem to be one of theirs.
    return pieceAt(zombiesKey(cue.zone, cue.kind)) ?? middle(cut(floor, "north", 0).strip);
  }

  function inwardFrom(point: Point) {
    const { x, y } = toward(point, middle(plan.bounds), 1);
    return variables({ "--inward-x": x - point.x, "--inward-y": y - point.y });
  }

  function draw(cue: Cue) {
    if (cue.cue === "fire") {
      const place = plan.places[cue.zone];
      return place && <Fire place={place} absorber={cue.absorber} />;
    }
    const point = pointOf(cue);
    if (cue.cue === "march" || cue.cue === "shot") {
      const from = cue.cue === "march" ? zoneAt(cue.from) : pieceAt(survivorKey(cue.who));
      const tone = cue.cue === "shot" && cue.magic ? "magic" : cue.cue;
      return (
        <Sheet rect={plan.bounds} className={styles.trail}>
          <Arrow tone={tone} shape={from && point && arrowOver(from, point, 20)} />
        </Sheet>
      );
    }
    return (
      point && (
        <span
          className={clsx(styles.burst, styles[cue.cue])}
          style={{ left: point.x, top: point.y, ...(cue.cue === "card" && inwardFrom(point)) }}
        >
          {cue.cue === "card" ? (
            <ZombieCard drawn={cue.drawn} />
          ) : cue.cue === "kill" || cue.cue === "flight" ? (
            <ZombieToken kind={cue.kind} size="1.3em" />
          ) : (
            cue.cue !== "spawn" && <Icon name={ICONS[cue.cue]} />
          )}
          {"count" in cue && `${cue.cue === "heal" ? "+" : "−"}${cue.count}`}
        </span>
      )
    );
  }

  return cues.map(
    (cue, id) =>
      !over.includes(id) && (
        <div
          key={id}
          data-cue={cue.cue}
          aria-hidden
          className={styles.cue}
          style={variables({ "--beat": `${ms}ms` })}
          onAnimationEnd={({ currentTarget }) => {
            if (currentTarget.getAnimations({ subtree: true }).length === 0)
              setOver((ids) => [...ids, id]);
          }}
        >
          {draw(cue)}
        </div>
      ),
  );
});
