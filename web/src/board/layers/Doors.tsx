import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { ColorSign, Icon, KEY_COLORS, variables } from "../../art";
import type { DoorView, Edge } from "../../protocol/types";
import { type DoorState, doorStateOf, type Latches } from "../doors";
import {
  type Drawn,
  type Floorplan,
  type Hatch,
  middleOfEdge,
  type Place,
} from "../geometry/floorplan";
import { around, coordinates } from "../geometry/shapes";
import type { DoorMark, Marks } from "../marks";
import { VAULTS } from "../vaults";
import styles from "./Doors.module.css";
import { at } from "./place";
import { Spot } from "./Spot";

const TINTS = { ...KEY_COLORS, all: "#e8e2d4" };
const REACH = { along: 50, across: 40 };

interface Props {
  plan: Floorplan;
  view: Latches & { board: Drawn };
  marks?: Marks["doors"];
  /** Zones go by their names, not their numbers. */
  named?: boolean;
}

export function Doors({ plan, view, marks, named }: Props) {
  const { t } = useTranslation("board");
  const { doors, zones } = view.board;
  const called = (zone: string) => (named ? zone : zones[zone]?.number);

  function propsOf(id: string): Common {
    const [one, other] = doors[id]?.zones.map(called) ?? [];
    const state = doorStateOf(view, id);
    const lock = doors[id]?.key;
    const kind = state === "locked" ? (lock ?? "all") : state;
    return { id, state, lock, mark: marks?.[id], description: t(`door.${kind}`, { one, other }) };
  }

  return (
    <>
      {Object.entries(doors).flatMap(([id, { edges }]) =>
        edges.map((edge, index) => (
          <Door
            key={coordinates(middleOfEdge(edge))}
            edge={edge}
            twin={index > 0}
            {...propsOf(id)}
          />
        )),
      )}
      {Object.values(plan.places).flatMap((place) =>
        place.hatches.map((hatch) => (
          <Trapdoor
            key={`${place.id}/${hatch.door}`}
            place={place}
            hatch={hatch}
            leadsTo={called(hatch.to)}
            {...propsOf(hatch.door)}
          />
        )),
      )}
    </>
  );
}

interface Common {
  id: string;
  state: DoorState;
  lock: DoorView["key"];
  mark?: DoorMark;
  description: string;
}

/** A door may be drawn twice. Only one of its buttons answers to `data-door`. */
const hooksOf = (id: string, twin: boolean) => ({ [twin ? "data-twin-door" : "data-door"]: id });

function Door({ id, state, lock, edge, twin, ...spot }: Common & { edge: Edge; twin: boolean }) {
  const upright = edge.side === "west";
  const [width, height] = upright ? [REACH.across, REACH.along] : [REACH.along, REACH.across];
  return (
    <Spot
      {...spot}
      hooks={hooksOf(id, twin)}
      className={clsx(styles.door, styles[state], lock && styles.keyed)}
      style={{
        ...at(around(middleOfEdge(edge), width, height)),
        ...variables({ "--tint": lock && TINTS[lock] }),
      }}
    >
      <span className={clsx(styles.frame, upright && styles.upright)}>
        <span className={styles.leaf} />
        <span className={styles.leaf} />
      </span>
      <Seal state={state} lock={lock} mark={spot.mark} />
    </Spot>
  );
}

interface TrapdoorProps extends Common {
  place: Place;
  hatch: Hatch;
  leadsTo?: number | string;
}

function Trapdoor({ id, state, lock, place, hatch, leadsTo, ...spot }: TrapdoorProps) {
  const { tint, Sign } = VAULTS[hatch.color];
  return (
    <Spot
      {...spot}
      hooks={hooksOf(id, place.kind === "vault")}
      className={clsx(styles.hatch, styles[state])}
      style={{
        ...at(hatch.rect),
        ...variables({ "--vault": tint, "--tint": lock && TINTS[lock] }),
      }}
    >
      <Sign aria-hidden className={styles.sign} />
      <span
        className={clsx(styles.leadsTo, place.kind === "vault" && styles.up)}
        data-text={leadsTo}
      />
      <Seal state={state} lock={lock} mark={spot.mark} />
    </Spot>
  );
}

/** The roll that would open a door, or the lock that keeps it shut. */
function Seal({ state, lock, mark }: Pick<Common, "state" | "lock" | "mark">) {
  if (mark && !mark.quiet) {
    return (
      <span className={clsx(styles.seal, styles.offer)}>
        {mark.needs ? `${mark.needs}+` : <Icon name="door" />}
        {mark.chance && <small> {mark.chance}</small>}
      </span>
    );
  }
  return (
    state === "locked" && (
      <span className={styles.seal}>
        <Icon name="lock" />
        {lock && lock !== "all" && <ColorSign color={lock} className={styles.color} />}
      </span>
    )
  );
}
