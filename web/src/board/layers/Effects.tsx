import clsx from "clsx";
import { useMemo, useState } from "react";
import { Icon, type IconName, variables, ZombieToken } from "../../art";
import type { Event } from "../../protocol/types";
import { cuesFor, type TimedCue } from "../cues";
import { arrowOver } from "../geometry/arrows";
import type { Floorplan } from "../geometry/floorplan";
import { type Piece, survivorKey } from "../geometry/layout";
import { cut, middle, type Point } from "../geometry/shapes";
import { Arrow } from "./Arrow";
import styles from "./Effects.module.css";
import { Fire } from "./Fire";
import { Sheet } from "./Sheet";

const ICONS = {
  slash: "attack",
  bite: "wound",
  spawn: "spawn",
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
  events: readonly Event[];
}

/** More than can still be playing, however fast the inputs come. */
const BATCHES_KEPT = 4;

/** Plays each new batch of events, and lets those before it run to their end. */
export function Effects({ events, ...board }: Props) {
  const [batches, setBatches] = useState([{ events, serial: 0 }]);
  const last = batches.at(-1);
  if (last && last.events !== events) {
    setBatches([...batches, { events, serial: last.serial + 1 }].slice(-BATCHES_KEPT));
  }
  return batches.map((batch) => <Batch key={batch.serial} events={batch.events} {...board} />);
}

/** Plays as it is mounted. Each cue fades out by itself, and takes no click. */
function Batch({ plan, pieces, events }: Props) {
  const cues = useMemo(() => cuesFor(events), [events]);

  function zoneAt(id: string): Point | undefined {
    const place = plan.places[id];
    return place && middle(place.floor);
  }

  function survivorAt(who: string): Point | undefined {
    const piece = pieces.find(({ key }) => key === survivorKey(who));
    return piece && middle(piece.rect);
  }

  /** A kill is shown away from the Survivors, or it would seem to be one of theirs. */
  function hordeAt(zone: string): Point | undefined {
    const horde = pieces.find((piece) => piece.zone === zone && piece.item.type === "zombies");
    const floor = plan.places[zone]?.floor;
    return horde ? middle(horde.rect) : floor && middle(cut(floor, "north", 0).strip);
  }

  function pointOf(cue: TimedCue): Point | undefined {
    if (cue.cue === "kill") return hordeAt(cue.zone);
    return "zone" in cue ? zoneAt(cue.zone) : survivorAt(cue.who);
  }

  function draw(cue: TimedCue) {
    if (cue.cue === "fire") {
      const place = plan.places[cue.zone];
      return place && <Fire place={place} absorber={cue.absorber} />;
    }
    const point = pointOf(cue);
    if (cue.cue === "march" || cue.cue === "shot") {
      const from = cue.cue === "march" ? zoneAt(cue.from) : survivorAt(cue.who);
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
          style={{ left: point.x, top: point.y }}
        >
          {cue.cue === "kill" ? (
            <ZombieToken kind={cue.kind} size={26} />
          ) : (
            <Icon name={ICONS[cue.cue]} />
          )}
          {"count" in cue && `${cue.cue === "heal" ? "+" : "−"}${cue.count}`}
        </span>
      )
    );
  }

  return cues.map((cue) => (
    <div
      key={cue.id}
      data-cue={cue.cue}
      aria-hidden
      className={styles.cue}
      style={variables({ "--delay": `${cue.delay}ms` })}
    >
      {draw(cue)}
    </div>
  ));
}
