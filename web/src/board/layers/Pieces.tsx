import clsx from "clsx";
import type { CSSProperties } from "react";
import { variables, ZombieToken } from "../../art";
import type { March } from "../../protocol/types";
import type { Moment } from "../cues";
import type { Floorplan } from "../geometry/floorplan";
import { layOut, type Piece, zombiesKey } from "../geometry/layout";
import { middle } from "../geometry/shapes";
import type { Marks } from "../marks";
import styles from "./Pieces.module.css";
import { TokenFace } from "./TokenFace";
import faces from "./TokenFace.module.css";

interface Props {
  plan: Floorplan;
  pieces: Piece[];
  marks?: Marks;
  /** Zombies among the `pieces` that are still on their way. */
  marches?: readonly March[];
}

function translationOf({ rect }: Piece): string {
  const { x, y } = middle(rect);
  return `${x}px ${y}px`;
}

function standOf(piece: Piece): CSSProperties {
  const { rect, scale } = piece;
  const [width, height] = [rect.width / scale, rect.height / scale];
  return {
    width,
    height,
    left: -width / 2,
    top: -height / 2,
    translate: translationOf(piece),
    ...variables({ "--scale": scale }),
  };
}

/** Each glides to a new place by itself. */
export function Pieces({ plan, pieces, marks, marches = [] }: Props) {
  return pieces.map((piece) => {
    const { item, key, zone } = piece;
    const awaited = marches
      .filter(({ to, kind }) => zombiesKey(to, kind) === key)
      .reduce((sum, { count }) => sum + count, 0);
    const here = item.type === "zombies" ? { ...item, count: item.count - awaited } : item;
    const vacant = here.type === "zombies" && here.count <= 0;
    return (
      <div
        key={key}
        data-piece={item.type}
        className={clsx(styles.piece, vacant && styles.vacant)}
        style={standOf(piece)}
      >
        <TokenFace
          piece={{ ...piece, item: here }}
          number={plan.places[zone]?.number}
          marks={marks}
        />
      </div>
    );
  });
}

interface MarchersProps extends Pick<Props, "plan" | "pieces"> {
  moment: Moment;
}

/** Every group at once, from where it stood to where it will stand, be that among others. */
export function Marchers({ plan, pieces, moment: { marches = [], before, ms } }: MarchersProps) {
  const from = layOut(plan, before).pieces;
  return marches.map((march, order) => {
    const start = from.find(({ key }) => key === zombiesKey(march.origin, march.kind));
    const end = pieces.find(({ key }) => key === zombiesKey(march.to, march.kind));
    return (
      start &&
      end && (
        <div
          key={`${start.key} ${end.key}`}
          aria-hidden
          data-piece="marchers"
          className={clsx(styles.piece, styles.marcher)}
          style={{
            ...standOf(end),
            ...variables({
              "--beat": `${ms}ms`,
              "--from": translationOf(start),
              "--from-scale": start.scale,
              "--sway": `${order % 2 ? -7 : 7}deg`,
            }),
          }}
        >
          <span className={faces.token}>
            <ZombieToken kind={march.kind} count={march.count} className={faces.zombies} />
          </span>
        </div>
      )
    );
  });
}
