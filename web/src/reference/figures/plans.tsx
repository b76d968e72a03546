/** Scraps of a board, each showing one rule. */

import type { ReactNode } from "react";
import { Icon, Portrait, variables, ZombieToken } from "../../art";
import { useReading } from "../reading";
import styles from "./figures.module.css";

interface Cell {
  /** A room's walls, by their first letters, clockwise from the north. A street has none. */
  walls?: string;
  /** Its range, if it is in sight. */
  range?: number;
  number?: number;
  heads?: "left" | "both";
  holds?: ReactNode;
}

const TOKEN = 40;

function Plan({ rows, caption }: { rows: Cell[][]; caption: string }) {
  return (
    <figure className={styles.figure}>
      <div aria-hidden className={styles.plan} style={variables({ "--across": rows[0]?.length })}>
        {rows.flat().map(({ walls, range, number, heads, holds }, place) => (
          <div key={place} data-walls={walls} data-seen={range !== undefined || undefined}>
            {holds}
            {range !== undefined && <b className={styles.range}>{range}</b>}
            {number && <small className={styles.number}>{number}</small>}
            {heads && <i className={styles.arrow} data-to={heads === "left" ? "west" : "north"} />}
            {heads === "both" && <i className={styles.arrow} data-to="south" />}
          </div>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Someone() {
  const [who = ""] = useReading().book.box.team;
  return <Portrait who={who} size={TOKEN} />;
}

const zombie = (kind: string, count = 1) => <ZombieToken kind={kind} count={count} size={TOKEN} />;

export function Sight({ caption }: { caption: string }) {
  const rows = [
    [{ walls: "nsw" }, { walls: "ne", range: 1 }, { walls: "nesw" }, {}],
    [{ range: 1 }, { range: 0, holds: <Someone /> }, { range: 1 }, { range: 2 }],
  ];
  return <Plan rows={rows} caption={caption} />;
}

export function Routes({ caption }: { caption: string }) {
  const din = (
    <b className={styles.noise}>
      <Icon name="noise" />3
    </b>
  );
  const rows: Cell[][] = [
    [{ holds: <Someone /> }, {}, { holds: zombie("walker"), heads: "left" }, {}],
    [{ walls: "nsw" }, { walls: "nes" }, { holds: din }, { holds: zombie("fatty"), heads: "left" }],
  ];
  return <Plan rows={rows} caption={caption} />;
}

export function Splitting({ caption }: { caption: string }) {
  const adds = useReading().book.box.policies.uneven_split === "add-miniatures";
  const before = <span className={styles.before}>{zombie("walker", 3)}</span>;
  const rows: Cell[][] = [
    [{ number: 1, holds: zombie("walker", 2) }, {}, {}],
    [{ holds: before, heads: "both" }, { walls: "nesw" }, { holds: <Someone /> }],
    [{ number: 7, holds: zombie("walker", adds ? 2 : 1) }, {}, {}],
  ];
  return <Plan rows={rows} caption={caption} />;
}
