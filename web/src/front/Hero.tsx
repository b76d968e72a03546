import { useMemo } from "react";
import { variables } from "../art/style";
import { useCatalog } from "../connection";
import styles from "./Hero.module.css";
import { LazyMap } from "./LazyMap";
import { stage } from "./stage";

/** A quest's own board, tilted, in the middle of a game that never was. */
export function Hero() {
  const [quest] = useCatalog().quests;
  const view = useMemo(() => quest && stage(quest.preview), [quest]);
  if (!view) return null;
  const { width, height } = view.board;
  return (
    <div className={styles.hero} aria-hidden>
      <div className={styles.board} style={variables({ "--columns": width, "--rows": height })}>
        <LazyMap view={view} detail="tokens" fit="cover" />
      </div>
    </div>
  );
}
