import { lazy, Suspense, useMemo } from "react";
import { variables } from "../art/style";
import { useCatalog } from "../connection";
import type { Cast } from "./Figures";
import styles from "./Hero.module.css";
import { byRuleSet } from "./ruleSets";
import { bestStreet, type Scene, STREET_LENGTH } from "./stage";
import { Town } from "./Town";

const Figures = lazy(async () => ({ default: (await import("./Figures")).Figures }));

/** Spots are counted from the seam, along the middle of the street. */
const CAST: Cast = {
  survivors: {
    samson: [-1.25, 0.12],
    ann: [-0.78, -0.08],
    silas: [-0.33, 0.1],
    baldric: [-0.55, -1],
    asya: [0.45, -1.02],
  },
  zombies: [
    ["walker", 5, [0.6, 0.02]],
    ["fatty", 1, [1.3, -0.14]],
    ["runner", 2, [1.72, 0.16]],
    ["walker", 3, [2.5, 0]],
    ["walker", 2, [1.5, -1]],
  ],
};

/** The first quests are the smallest, and so paint sharpest. */
const CANDIDATES = 3;
const PIXELS = 2 ** 20;

/** A village street that runs on into a city one, tilted, in a game that never was. */
export function Hero() {
  const { quests } = useCatalog();
  const [left, right] = useMemo(
    () => byRuleSet(quests).map((set) => bestStreet(set.quests.slice(0, CANDIDATES))),
    [quests],
  );
  return (
    <div className={styles.hero} aria-hidden>
      <div className={styles.table}>
        {left && <Half scene={left} seam={STREET_LENGTH} className={styles.left} />}
        {right && <Half scene={right} seam={0} className={styles.right} />}
        <Suspense>
          <Figures cast={CAST} className={styles.figure} />
        </Suspense>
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
      <Town view={view} pixels={PIXELS} night />
    </div>
  );
}
