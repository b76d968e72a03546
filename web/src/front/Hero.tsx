import { useMemo } from "react";
import { variables } from "../art/style";
import { useCatalog } from "../connection";
import styles from "./Hero.module.css";
import { LazyMap } from "./LazyMap";
import { byRuleSet } from "./ruleSets";
import { type Cast, type Scene, STREET_LENGTH, stage } from "./stage";

const VILLAGE: Cast = {
  survivors: [
    [2, 0],
    [2, 0],
    [1, 0],
    [2, -1],
  ],
  hordes: [],
  objective: [2, 1],
};

const CITY: Cast = {
  survivors: [[0, -1]],
  hordes: [
    [[0, 0], { walker: 5 }],
    [[1, 0], { fatty: 1, runner: 2 }],
    [[2, 0], { walker: 3 }],
  ],
  objective: [1, -1],
};

/** The first quests are the smallest, and so paint sharpest. */
const CANDIDATES = 3;

/** A village street that runs on into a city one, tilted, in a game that never was. */
export function Hero() {
  const { quests } = useCatalog();
  const [left, right] = useMemo(() => {
    const [village = [], city = village] = byRuleSet(quests).map((set) => set.quests);
    return [stage(village.slice(0, CANDIDATES), VILLAGE), stage(city.slice(0, CANDIDATES), CITY)];
  }, [quests]);
  return (
    <div className={styles.hero} aria-hidden>
      <div className={styles.table}>
        {left && <Half scene={left} seam={STREET_LENGTH} className={styles.left} />}
        {right && <Half scene={right} seam={0} className={styles.right} />}
      </div>
    </div>
  );
}

interface Props {
  scene: Scene;
  /** How far along the scene's street the other half begins. */
  seam: number;
  className?: string;
}

function Half({ scene: { view, anchor }, seam, className }: Props) {
  const place = variables({
    "--columns": view.board.width,
    "--rows": view.board.height,
    "--seam": anchor.x + seam,
    "--street": anchor.y + 0.5,
  });
  return (
    <div className={className} style={place}>
      <LazyMap view={view} detail="tokens" fit="cover" />
    </div>
  );
}
